import { approach, type Mission } from './mission.ts';

export const FAR_MISSIONS: Mission[] = [
  {
    title: 'The Teacher’s Shame',
    backdrop: 'bamboo',
    lead: 'The hermit who taught {villain} to fight is still alive, somewhere in the Whispering Grove.',
    hook: 'An old hermit trained {villain}, and kept one lesson back. Find her before she is silenced.',
    environment:
      'In the Whispering Grove the light is green, the mist is waist deep, and every path looks like the last.',
    obstacle: {
      text: 'You pass the same mossy lantern for the third time. The grove has been planted as a maze.',
      approaches: [
        approach('Follow the smell of her cooking fire', 'perception', 'independence'),
        approach('Go over the top, from stem to stem', 'acrobatics'),
        approach('Make a straight path of your own', 'raw strength'),
      ],
    },
    guards: 'The bamboo bends on every side, and {gang} comes sliding down it.',
    captured: 'You wake at the bottom of a tiger pit. The tiger is expected shortly.',
    keeper: 'Second Pupil Gan',
    keeperEntrance:
      'Second Pupil Gan is waiting at the hermit’s gate. He has always come second to {villain}, and has learned to like it.',
    found: 'The hermit pours you tea and shows you, just once, the gap in her worst pupil’s guard.',
    halfFound: 'The hermit is safe but winded, and can only tap her left side and look at you meaningfully.',
    missed: 'The hut is ashes, and the hermit has gone into the hills with her last lesson untaught.',
  },
  {
    title: 'The Forbidden Shelf',
    backdrop: 'temple',
    lead: 'The Monastery of the Shut Eye owns the only book that explains {prize}, and {villain} has sent for it to be burned.',
    hook: 'One book tells what {villain} must do with {prize}, and when. Read it before it is burned.',
    environment:
      'The Monastery of the Shut Eye clings to a cliff, and its library smells of cedar and, faintly, of smoke.',
    obstacle: {
      text: 'The monk at the gate has taken a vow to admit nobody, and is very good at it.',
      approaches: [
        approach('Convince him that you are nobody', 'persuasion'),
        approach('Slip in with the evening procession', 'intrusion'),
        approach('Scale the cliff to the bell tower', 'acrobatics', 'independence'),
      ],
    },
    guards: 'The monks in the courtyard have their robes on inside out. {gang} got here first.',
    captured: 'You wake under the great bronze bell, which has been lowered over you like a cup over a wasp.',
    keeper: 'Brother Bookworm',
    keeperEntrance:
      'Brother Bookworm, who sold out his abbot for a first edition, puts a finger to his lips and takes a stance.',
    found: 'You beat out the flames and find the chapter whole, with a helpful diagram.',
    halfFound: 'You save the bottom half of every page, and piece together what you can.',
    missed: 'The book goes up the chimney, and flakes of it settle on you all the way down the mountain.',
  },
  {
    title: 'The Governor’s Masquerade',
    backdrop: 'palace',
    lead: 'Someone at court is shielding {villain}, and will be at the Governor’s masked ball to collect a fee.',
    hook: 'The police never trouble {villain}, because someone at court is paid to see to it. Unmask that someone at the ball.',
    environment: 'The Governor’s ballroom holds five hundred masks, an orchestra, and far too many chandeliers.',
    obstacle: {
      text: 'A chamberlain is checking invitations against a list, and shoes against a standard.',
      approaches: [
        approach('Get a real invitation by tonight', 'contacts'),
        approach('Be too important to have one', 'persuasion'),
        approach('Come in through the conservatory roof', 'intrusion', 'acrobatics'),
      ],
    },
    guards: 'The music changes, and your dancing partners do not let go. Half the guest list is {gang}.',
    captured: 'You wake in the wine cellar, behind a wall that is still being bricked up.',
    keeper: 'Duke Peacock',
    keeperEntrance:
      'The tallest mask comes off, and it is Duke Peacock, Minister of Justice. He hands his drink to a footman.',
    found:
      'The bribe spills across the dance floor in front of the whole court, and {villain} has no friends there now.',
    halfFound: 'The traitor is disgraced, but the Governor has the matter hushed up before the soup.',
    missed: 'You are thrown down the front steps, and by morning there is a warrant out for you.',
  },
  {
    title: 'The Night Express',
    backdrop: 'rooftops',
    lead: 'The one witness who has seen inside {lair} is being shipped out of the city on the night express.',
    hook: 'An architect who knows every door in {lair} is a prisoner on the night express. Get her off before the border.',
    environment: 'Twelve curved-roofed carriages are doing seventy miles an hour toward a very low tunnel.',
    obstacle: {
      text: 'The train does not stop here, or anywhere.',
      approaches: [
        approach('Drop onto it from the signal bridge', 'acrobatics'),
        approach('Have a word with a signalman you know', 'contacts', 'persuasion'),
        approach('Pump a handcar until you catch it', 'raw strength', 'independence'),
      ],
    },
    guards: 'Hatches open down the length of the train, and {gang} climbs out into the wind.',
    captured: 'You wake in mailbags, hanging from the hook where the next express will collect you.',
    keeper: 'Conductor Iron Ticket',
    keeperEntrance: 'Conductor Iron Ticket walks up the roof without swaying, and asks to see your fare.',
    found:
      'You uncouple the last carriage and roll gently to a halt, while the architect draws you a floor plan on a napkin.',
    halfFound: 'The architect jumps clear into a river and is swept off, shouting directions.',
    missed: 'The tail lamp dwindles toward the border, with the architect still aboard.',
  },
  {
    title: 'A Night at the Opera',
    backdrop: 'teahouse',
    lead: 'The Red Sleeve Opera has a new play, and its plot is exactly what {villain} means to do.',
    hook: 'The author of the new opera overheard {villain} and put it all on stage. Keep him alive until you learn the last act.',
    environment:
      'The Red Sleeve Opera is all trapdoors, ropes and gongs, before a full house that thinks you are in the show.',
    obstacle: {
      text: 'The performance is sold out, and the stage door is kept by somebody’s terrifying aunt.',
      approaches: [
        approach('Pass yourselves off as the tumblers', 'acrobatics', 'persuasion'),
        approach('Find the hatch that the leading man sneaks out by', 'perception', 'intrusion'),
        approach('Carry in the scenery, all of it at once', 'raw strength'),
      ],
    },
    guards: 'The chorus has real spears tonight. Under the face paint it is {gang}.',
    captured: 'You wake in the conjuror’s cabinet, with the first of the swords on its way in.',
    keeper: 'White Face Luo',
    keeperEntrance:
      'White Face Luo, who has played the villain for thirty years, rises through a trapdoor to take it up professionally.',
    found: 'You take nine curtain calls, and the grateful author acts out the ending for you in his dressing room.',
    halfFound: 'The author survives, but has had such a fright that he can remember only the rhymes.',
    missed: 'The curtain falls on you, the author is never seen again, and the reviews are cruel.',
  },
];
