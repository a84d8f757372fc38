import { approach, type Mission } from './mission.ts';

export const CITY_MISSIONS: Mission[] = [
  {
    title: 'The Informer’s Last Supper',
    backdrop: 'teahouse',
    lead: 'A cook who once worked for {villain} is ready to talk, and has booked a table at the Drunken Carp.',
    hook: 'A cook who ran away from {villain} knows where {prize} was taken. Reach his table before his old colleagues do.',
    environment: 'The Drunken Carp has three floors, two hundred diners and one staircase.',
    obstacle: {
      text: 'The head waiter regrets that the restaurant is closed for a private murder.',
      approaches: [
        approach('Talk your way onto the guest list', 'persuasion', 'contacts'),
        approach('Ride up in the dumbwaiter', 'intrusion'),
        approach('Climb the strings of lanterns', 'acrobatics'),
      ],
    },
    guards: 'At every table the diners put down their chopsticks together, and you see the colours of {gang}.',
    captured: 'You wake in the cold store, hanging among the ducks.',
    keeper: 'Chef Eight Cleavers',
    keeperEntrance:
      'The kitchen doors bang open on Chef Eight Cleavers, who has never forgiven an employee for leaving.',
    found: 'The cook crawls out from under the table and tells you everything, including the recipe for the soup.',
    halfFound: 'The cook gasps out half of what he knows before he dives from the window into a passing barge.',
    missed: 'By the time you can stand, the cook’s chair is empty and his soup is cold.',
  },
  {
    title: 'Cargo for Nobody',
    backdrop: 'docks',
    lead: 'A ship with no name is unloading for {villain} tonight at Pier Thirteen.',
    hook: 'Whatever {villain} still needs is coming in by sea. Sink the shipment, and read the label first.',
    environment: 'Pier Thirteen runs half a mile into the fog, on legs that were rotten in your grandfather’s day.',
    obstacle: {
      text: 'The middle of the pier has been hauled up like a drawbridge, and a lookout sits on the winch.',
      approaches: [
        approach('Borrow a boat from a friend of a friend', 'contacts'),
        approach('Swim under and come up through the planks', 'independence', 'intrusion'),
        approach('Drag the span down by its chain', 'raw strength'),
      ],
    },
    guards: 'The stevedores drop their crates and pick up their hooks. Every one of them belongs to {gang}.',
    captured: 'You wake in a lobster cage, with the tide at your chin.',
    keeper: 'Captain Barnacle',
    keeperEntrance: 'Captain Barnacle comes down the gangplank with the ship’s anchor over one shoulder.',
    found: 'The shipment goes to the bottom of the harbour, and the ship’s papers go into your pocket.',
    halfFound: 'Half the crates sink. The other half rattle away on a cart, leaving you one wet page of the manifest.',
    missed: 'You watch from the mud as the last crate is carted off to {villain}.',
  },
  {
    title: 'The Midnight Courier',
    backdrop: 'rooftops',
    lead: 'Every night a courier carries orders from {villain} across the roofs of the Old Quarter.',
    hook: 'All the orders that {villain} gives travel in one satchel. Catch the courier who wears it.',
    environment:
      'The Old Quarter is a sea of wet tiles, with chimneys for islands and a long way down between the waves.',
    obstacle: {
      text: 'The courier clears the Avenue of Willows in one leap, and kicks away the plank that everyone else uses.',
      approaches: [
        approach('Jump it anyway', 'acrobatics'),
        approach('Work out where the route must come down', 'perception'),
        approach('Rig a line from somebody’s washing', 'independence'),
      ],
    },
    guards: 'The courier whistles, and skylights fly open all round you. {gang} has been providing an escort.',
    captured: 'You wake trussed to the minute hand of the station clock, at twenty past the hour.',
    keeper: 'Swallow Tail Yee',
    keeperEntrance:
      'At the last gable the courier stops running and unwinds her scarf. She is Swallow Tail Yee, and she only ran to spare you.',
    found: 'The satchel is yours, with a week of orders in it and not one of them in code.',
    halfFound: 'The satchel bursts, and you snatch a single page from the blizzard that blows away over the city.',
    missed: 'The satchel is delivered on time, with a note added about you.',
  },
  {
    title: 'The Loaded Dice',
    backdrop: 'street',
    lead: 'The money behind {villain} all passes through one gambling den in Fortune Alley.',
    hook: 'Nobody works for {villain} out of love. Empty the strongroom in Fortune Alley, and see who stays loyal.',
    environment:
      'Neon drips down both walls of an alley where people will bet on anything, and are already betting on you.',
    obstacle: {
      text: 'The den has a steel door with a slot in it, and the slot wants a password.',
      approaches: [
        approach('Listen until somebody else gives it', 'perception'),
        approach('Arrive as a high roller with an entourage', 'persuasion', 'contacts'),
        approach('Remove the door', 'raw strength'),
      ],
    },
    guards: 'The tables go over and the bouncers come across them, with {gang} close behind. The odds on you lengthen.',
    captured: 'You wake strapped to the big wheel of fortune, and none of its prizes is good.',
    keeper: 'Double Six Dolly',
    keeperEntrance: 'Double Six Dolly, who owns the house, rolls a die to decide which of your bones to start with.',
    found: 'You fling the payroll from the roof, and by morning a third of the enemy has resigned.',
    halfFound: 'The cash gets away in a laundry van, but the account book stays with you.',
    missed: 'The house wins, and {villain} hires fifty more fists with what was bet on you.',
  },
  {
    title: 'The Forge That Never Sleeps',
    backdrop: 'foundry',
    lead: 'The smiths who vanished last month are chained to their anvils in the Cinder Works, making something for {villain}.',
    hook: 'Forty kidnapped smiths are building a vault for {prize}. Free them, and ask what they know of the lock.',
    environment: 'Inside the Cinder Works, iron walkways sway over rivers of white-hot metal.',
    obstacle: {
      text: 'The only way in that nobody guards is the coal chute, and it ends in a furnace.',
      approaches: [
        approach('Work out how to shut the furnace down', 'independence', 'perception'),
        approach('Slide down and catch the chain at the last moment', 'acrobatics'),
        approach('Jam the hatch with a girder', 'raw strength'),
      ],
    },
    guards: 'A steam whistle screams, and the overseers come along the walkways at the head of {gang}.',
    captured: 'You wake in an ore bucket, creaking along its cable toward the glow.',
    keeper: 'Foreman Slag',
    keeperEntrance: 'Foreman Slag takes a bar from the fire with his bare hand and lights a cigar on it.',
    found: 'Forty smiths walk out into the daylight, and the oldest tells you which rivet she left loose on purpose.',
    halfFound: 'The smiths get out, but the finished vault has already left on a wagon.',
    missed: 'The hammers never miss a beat, and the vault is finished by dawn.',
  },
];
