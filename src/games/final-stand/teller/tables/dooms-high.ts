import type { Plot } from './plot.ts';

/** Dooms for the two higher volumes. */
export const UNEARTHLY_DOOMS: Plot[] = [
  {
    volume: 'to the max',
    title: 'The Long Winter',
    villain: 'Empress Hoarfrost',
    lieutenant: 'Sleet Brother Han',
    gang: 'the White Breath Legion',
    ally: 'Stoker Mui',
    prize: 'the First Ember',
    lair: 'the Ice Pagoda',
    happened: 'It is midsummer, and the harbour has frozen with the waves still standing.',
    coming: 'When the last fire in Big City goes out, Empress Hoarfrost will keep everyone in it as an ornament.',
    opening:
      'Stoker Mui tends the furnace under the public baths, as her family has for forty generations. Every flame in the city descends from the First Ember that she kept there, until Sleet Brother Han marched in with the White Breath Legion and a pair of tongs. As she speaks, the candle between you freezes solid.',
    backdrop: 'temple',
    environment: 'Thirteen storeys of clear ice stand where the fountain used to be, with people in the walls.',
    entrance:
      'Empress Hoarfrost comes down a staircase that forms under each foot, and your sweat falls tinkling to the floor.',
    style: 'Flowing',
    form: 'Phoenix',
    signature: 'Absolute Stillness',
    saved: 'The First Ember leaps from stove to stove across the city, and the waves in the harbour finally fall.',
    doomed: 'The last stove ticks and cools. Big City has never looked so beautiful, or been so quiet.',
  },
  {
    volume: 'to the max',
    title: 'The Clay Army',
    villain: 'Warlord Zhan',
    lieutenant: 'Captain Shard',
    gang: 'the Terracotta Vanguard',
    ally: 'Professor Ong',
    prize: 'the Tiger Tally',
    lair: 'the Buried Palace',
    happened: 'Diggers on the new underground railway have broken into a tomb, and the tomb has broken out.',
    coming:
      'At the eclipse, Warlord Zhan will wake eighty thousand clay soldiers and finish a war that everyone else has forgotten.',
    opening:
      'Professor Ong admits that he may have read the inscription aloud. So far only the Terracotta Vanguard is awake, under a cracked brute called Captain Shard. The rest will obey whoever holds the Tiger Tally, which the professor had in his briefcase. He shows you the handle of the briefcase.',
    backdrop: 'palace',
    environment: 'Rivers of quicksilver wind between ranks of statues, under a ceiling set with pearls for stars.',
    entrance:
      'Warlord Zhan rises from a bronze throne, shedding two thousand years of dust, and the green fire in his helmet finds you.',
    style: 'Stone',
    form: 'Tiger',
    signature: 'Dynasty Breaker',
    saved: 'You lift the Tiger Tally and give the order to stand down. Eighty thousand soldiers sigh, and are pottery.',
    doomed: 'The sun goes dark, the streets split, and the sound of marching does not stop for nine days.',
  },
  {
    volume: 'to the max',
    title: 'The Shadow Market',
    villain: 'Broker Midnight',
    lieutenant: 'Silhouette Sze',
    gang: 'the Unlit Brotherhood',
    ally: 'Lamplighter Bo',
    prize: 'the Black Lantern',
    lair: 'the Upside-Down Tower',
    happened:
      'People have been selling their shadows for easy money, and the shadows have been seen drilling at night.',
    coming:
      'On the longest night, Broker Midnight will call in the contracts, and every shadow will change places with its owner.',
    opening:
      'Lamplighter Bo stands under his own lamp so that you can see the bare pavement at his feet. He needed the money. Silhouette Sze did the cutting while the Unlit Brotherhood held the door, and his shadow went into the Black Lantern with all the others. Already, he says, he feels a little flat.',
    backdrop: 'rooftops',
    environment: 'It hangs from the underside of a cloud, and its eaves drip darkness up into the sky.',
    entrance: 'Broker Midnight peels away from the wall, trailing a thousand shadows like a peacock’s tail.',
    style: 'Shadow',
    form: 'Leopard',
    signature: 'Foreclosure',
    saved:
      'The Black Lantern shatters, and at sunrise ten thousand shadows come running down the streets to find their feet.',
    doomed: 'The longest night ends, and a city of silhouettes goes to work, dragging its people along the ground.',
  },
  {
    volume: 'blow the amp',
    title: 'The Falling Moon',
    villain: 'Lord Perigee',
    lieutenant: 'Comet Hua',
    gang: 'the Crater Cult',
    ally: 'Astronomer Qiu',
    prize: 'the Heaven Chain',
    lair: 'the Sky Anchor',
    happened: 'Someone has put a hook in the moon, and it is twice the size that it was last week.',
    coming: 'In three nights Lord Perigee will pull it down on Big City, to find out whether he can punch it back up.',
    opening:
      'Astronomer Qiu no longer needs her telescope. She has checked her sums, and everything depends on the Heaven Chain: break one link and the moon springs home. She would have gone herself, but Comet Hua and the Crater Cult dropped a mountain on her observatory. Outside, the tide is coming in over the rooftops.',
    backdrop: 'rooftops',
    environment:
      'A winch as big as a district groans on top of the world, and the moon fills the sky from edge to edge.',
    entrance: 'Lord Perigee stops hauling, ties off the moon, and cracks his knuckles. A distant volcano erupts.',
    style: 'Burning',
    form: 'Fist',
    signature: 'Extinction Palm',
    saved: 'The Heaven Chain parts with a note heard on other worlds, and the moon sails back up wearing a new dent.',
    doomed:
      'The moon comes down. It turns out that Lord Perigee can punch it back up, which is small comfort to the eastern provinces.',
  },
  {
    volume: 'blow the amp',
    title: 'The Eighteen Hells Are Full',
    villain: 'King Ashmouth',
    lieutenant: 'Bailiff Ox-Horn',
    gang: 'the Overflow Horde',
    ally: 'Ghost Clerk Dai',
    prize: 'the Deed to the World',
    lair: 'the Nineteenth Gate',
    happened: 'The underworld has run out of room, and demons have been seen measuring the streets.',
    coming: 'When the Ghost Festival ends, King Ashmouth will annex Big City as the nineteenth hell.',
    opening:
      'Ghost Clerk Dai rises through the floor and apologises for the hour. The annexation is quite irregular, he says, but it will stand so long as the other party holds the Deed to the World. Bailiff Ox-Horn seized it on Tuesday, with the Overflow Horde as witnesses. An appeal is possible. It is heard with the fists.',
    backdrop: 'foundry',
    environment:
      'An arch of black iron straddles the river, and through it you can see a staircase going down for ever.',
    entrance:
      'What you took for a burning mountain opens its eyes, and King Ashmouth shrinks to your size as a courtesy.',
    style: 'Burning',
    form: 'Dragon',
    signature: 'Eviction of the Living',
    saved:
      'You tear the Deed to the World in half, and every demon in the city is sucked down the drains, complaining.',
    doomed: 'The gate swings wide and the sky turns the colour of a coal. The rents, at least, come down.',
  },
  {
    volume: 'blow the amp',
    title: 'The Dragon Underneath',
    villain: 'Sage Ruin',
    lieutenant: 'Tremor Kwok',
    gang: 'the Faultline Choir',
    ally: 'Well-Digger Nan',
    prize: 'the Waking Bell',
    lair: 'the Dragon’s Ear',
    happened: 'The hills round Big City have begun to rise and fall, slowly, about four times an hour.',
    coming: 'The city is built on a sleeping dragon, and Sage Ruin means to wake it and ride it into the sun.',
    opening:
      'Well-Digger Nan puts a scale the size of a door on your table. She struck it at ninety feet, and it was warm. Only the Waking Bell could rouse such a thing, and last night she watched Tremor Kwok and the Faultline Choir carry that very bell past her window, along with the tower that it hangs in.',
    backdrop: 'bamboo',
    environment: 'A forested canyon spirals down into the earth, and it twitches when you speak.',
    entrance: 'Sage Ruin uncrosses his legs a mile above you, and arrives before the sound does.',
    style: 'Storm',
    form: 'Eagle',
    signature: 'Continent Splitter',
    saved:
      'The Waking Bell is stuffed with quilts and sunk in the sea. The dragon mutters, rolls over, and gives the city a new hill.',
    doomed:
      'The bell rings, an eye opens where the lake was, and Big City sets off toward the sun with everybody still aboard.',
  },
];
