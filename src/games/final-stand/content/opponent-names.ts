export const FIGHTER_NAMES = [
  'Brass Knuckle Bo',
  'Needle Lin',
  'Two-Coffin Tam',
  'Smiling Gao',
  'Sister Cleaver',
  'Mad Dog Mo',
  'Copper Hsu',
  'Long Arm Lok',
  'Silent Peony',
  'Butcher Kwan',
  'Little Typhoon',
  'One-Ear Ping',
  'Vinegar Ma',
  'Black Tea Chu',
  'Firecracker Jin',
  'Gravel Ho',
  'Auntie Hatchet',
  'Lucky Seven Siu',
];

export const GANG_NAMES = [
  'The Red Sash Gang',
  'The Wharf Rat Crew',
  'The Paper Mask Society',
  'The Rickshaw Mob',
  'The Ninth Alley Gang',
  'The Broken Bell Brotherhood',
  'The Night Market Crew',
  'The Black Umbrella Society',
];

export const BOSS_NAMES = [
  'General Winter Moon',
  'Madam Nine Knives',
  'The Jade Undertaker',
  'Abbot Ironbell',
  'Lord Cinder',
  'The Widow of Crow Street',
  'Governor Thousand Hands',
  'Grandmother Thunder',
];
