import type { Verdict, Volume } from '../../model/story.ts';

/** The fluff after a level, by whose level it was. */
export const INTERLUDES: Record<Verdict, string[]> = {
  players: [
    'The noodle seller on the corner will not take your money. Word has got round. {ally} eats in silence, then asks whether you understand that {villain} will have heard it too.',
    'A basket of peaches arrives with a card from {villain}, offering double whatever you are being paid. {ally} points out that you are not being paid, and tests a peach on a pot plant, which dies.',
    'Children in the lane are playing at being you, and quarrelling over who has to be {villain}. {ally} watches from the step and, for the first time since you met, laughs.',
    'You soak your bruises at the public baths. Through the partition come two voices from {gang}, discussing other lines of work.',
    'A storyteller at the night market is already doing your last fight, with nine more enemies and a tiger. You start to correct him, and {ally} says to hush, because this is the good part.',
    'A very young member of {gang} is waiting at your door, to resign. {ally} explains that this is the wrong office, and then, seeing the state of the boots, finds a bowl and a blanket.',
    'Your landlady has heard that you are winning, and would like the next quarter in advance. {ally} asks whether she has so little faith. She says that she has plenty, and has also seen what {villain} does to a building.',
    '{ally} insists on cooking, to thank you. You have stood up to {gang} today without flinching, and you draw on that now, and ask for more.',
    'Somebody has chalked the score on the side of the fish market, with {villain} on one side and you on the other. {ally} walks past it four times, on four different errands.',
    'An old man stops you in the street and shows you, with his shopping still in one hand, what you did wrong with your left foot. He is right. By the time {ally} has found a pencil he has gone.',
    'From across the river comes the sound of {villain} being told. It goes on for some time. {ally} opens the window wider, and passes round the melon seeds.',
    'A tailor sends word that he would be proud to mend whatever you wore today. It comes back with his address across the shoulders, and {ally} sits up unpicking it.',
    '{ally} has fallen asleep at the table, in the middle of a sentence, for the first time since this began. There are plans to make, and you make them in whispers.',
    'You stop at a shrine to give thanks, and find a stick of incense already burning there under your name. It is the cheapest kind. There are about two hundred more behind it, and {ally} has to go and look at a wall.',
  ],
  even: [
    'Rain keeps you under one awning. {ally} lays out what you know with bottle caps and chopsticks, and the cap that stands for {villain} is still a long way from the rest.',
    'You share a ferry with a veiled passenger, who remarks that you have done well to get this far and would do better to stop. Only when the seat is empty does {ally} whisper that it was {villain}.',
    'The bonesetter charges by the crack. While you wait your turn, {ally} asks, quite seriously, why you have not run away.',
    'Nobody can sleep, so you end up on the roof with a pot of tea. Far off, one window is lit in the direction of {lair}.',
    '{ally} rules a page into two columns, for what has gone well and what has not. They come out the same length. After some thought, lunch is added to the first.',
    'The only dumpling stall still open has one other customer, and it is {lieutenant}. Nobody wants to fight on an empty stomach. After a while, without a word, the vinegar is passed.',
    'You pay a temple canary to pick your fortune. It looks at you, looks toward {lair}, and goes back into its cage. {ally} gets half of the money refunded.',
    'The barber says that you are finished, and the man in the chair says that {villain} is. They appeal to {ally}, with you sitting right there, and agree at least that you are seven feet tall.',
    'You go through your forms in the yard until the thing that went wrong today stops going wrong. {ally} holds the lamp, and changes arms, and does not mention the time.',
  ],
  gm: [
    'You limp home to find your signboard snapped in two, with the compliments of {villain}. {ally} is already on the step with a pot of glue.',
    'Your faces are on every wall, above a reward that is insultingly small. {ally} hides you in a pickle cellar, and nobody wants to be the first to speak.',
    'A cartload of coffin wood is delivered to your door, paid for by {villain} and cut to your measure. {ally} chops it up for the stove and starts some soup.',
    'The neighbours have stopped meeting your eye. Only {ally} still comes, with liniment and a stubborn look.',
    'You wake up on somebody’s kitchen table, with a steak on your eye. {ally} is glad to see you, and so is the family, which has been waiting to eat.',
    '{gang} parades down your street with one of your shoes on a pole. {ally} goes out without a word, is gone for an hour, and comes back with a split lip and the shoe.',
    '{ally} has been rehearsing a speech that lets you off. It thanks you, and says that nobody could have done more, and has got as far as the train times when you ask for the bandages.',
    'The pawnbroker will give you six coins for everything that you own, and seven if you say where you will be standing when {villain} finds you. {ally} gets him to eight, and names the police station.',
    'The children who used to follow you about have gone over to playing at being {gang}. One small girl still holds out, and gets sat on daily. {ally} thought that you should know.',
  ],
};

/** The last fluff, by how the Doom turned out. */
export const EPILOGUES: Record<Verdict, string[]> = {
  players: [
    'The firecrackers go on until dawn. {ally} has saved you the best table in the street, and wants to hear it all again from the beginning.',
    'A week later the city has already half forgotten, which is how you know that it is safe. {ally} comes by with a small gift, badly wrapped.',
    'The city offers you a statue. {ally} asks what it would cost, and whether you might have the roof mended instead, and that winter you lie and listen to the rain not coming in.',
    'You sleep for two days. When you come down, {ally} is on the stairs with a stick, keeping off a queue of well-wishers, two newspapers and a man with a plaque.',
    'There is a banquet, with speeches by several people who were under their beds at the time. {ally} catches your eye, and you leave by the kitchen with a whole duck.',
    'Nine children and a retired dentist are waiting in the yard, wanting lessons. {ally} has already told them that you start at six.',
    'A restaurant names a dish after you. It is mostly gristle, and will not stay down. {ally} says that they have caught you exactly.',
    '{ally} walks you back to the place where you first met, and tries to say something, and says instead that it looks like rain. You say that it does. It is a long time before anyone goes home.',
    'You take the first tram of the morning to the end of the line and back, just to look at it all still being there. {ally} pays the fares.',
  ],
  even: [
    'The city sweeps up its glass. {ally} walks with you as far as the bridge, and says that half a victory is more than anyone else brought home.',
    'No one gives you a parade. But there is a pot of something hot on your step every morning now, and {ally} denies all knowledge of it.',
    'The official history gives the credit to a committee. {ally} borrows the library’s copy, and returns it with your name written in on every page where it belongs.',
    'Some things will not be mended, and {ally} takes you round to look at them, because somebody should. Then you borrow a ladder and start on the others.',
  ],
  gm: [
    'You meet in a back room with the shutters closed. {ally} counts heads, finds that everyone is alive, and says that it will do for a start.',
    'From a hill outside the walls you look back at what belongs to {villain} now. {ally} hands round the last of the food, and asks when training begins.',
    '{ally} went back for one thing, and unwraps it carefully. It is the kettle. You had not known until then that you were going to try again.',
    'You wash dishes now, under another name. One night a plate comes back with a time and a place written on it in sauce, and across the room {ally} is asking for the bill.',
    'It is forbidden to speak of what you tried to do. {ally} takes you down an alley where some girls are skipping, and tells you to listen to the words.',
    '{ally} says that it is all over, and that it was wrong ever to have asked you. You agree. Meanwhile somebody has drawn {lair} on the tablecloth, and somebody else is marking the doors.',
    'The bones take six weeks to knit. On the first day of the seventh you go out to the practice post, and find that {ally} has painted a face on it.',
  ],
};

/** What becomes of the villain. Each follows the Doom's own ending. */
export const FATES: Record<Verdict, string[]> = {
  players: [
    '{villain} is led away in chains, past everyone who was ever afraid.',
    'You offer {villain} a hand up. After a long moment it is taken, and a monastery gains a very quiet gardener.',
    '{villain} chooses the long drop over surrender. No body is found.',
    '{villain} is given nine hundred years, and is said to have taken over the prison library already.',
    '{gang} takes one look at {villain} lying there, and remembers that it was only ever passing.',
    'The last that anyone hears of {villain} is a small noodle stall in the far west, where the portions are mean.',
    'It is left to {ally} to say what shall be done with {villain}. There are a great many steps in Big City, and there is a broom.',
    '{lieutenant} carries {villain} away on a door, and does not look like someone who expects to be paid.',
    '{villain} has a last speech prepared, and has got as far as “Fools” when the prison cart moves off.',
  ],
  even: [
    'But {villain} slips away in the confusion, and will remember your faces.',
    'But {lair} comes down in the struggle, and the city sends you the bill.',
    'But {lieutenant} gathers up what is left of {gang}, and the streets are no safer than before.',
    'But {gang} has had time to empty the cellars, and a good deal that was stolen stays stolen.',
    'Only at the trial does anyone look closely at the prisoner, who is a cook, in clothes belonging to {villain}.',
    'It has cost you a knee, which will tell you about {villain} before every shower for the rest of your life.',
  ],
  gm: [
    'You live only because {ally} drags you clear in a handcart.',
    '{villain} lets you go, so that there will be someone to remember how things used to be.',
    'Yet as you crawl away you notice that {villain} is limping, and so can be hurt.',
    '{villain} has you put out with the bins, and by evening has forgotten which ones you were.',
    '{lieutenant} is told to finish you, looks at you for some time, and reports that it has been done.',
    'You are offered a post in {gang}, with meals, and it frightens you how long you take to say no.',
    '{villain} gives you a very fine funeral, which you watch from behind a tree.',
    'The river takes you, and thinks it over, and puts you out on a mudbank two miles down.',
    'Afterwards you find that your fist is still shut. There is a button in it, and it belongs to {villain}.',
  ],
};

/** Turns a lost level toward the next. */
export const LAST_HOPES = [
  'One thread is left to pull.',
  'All is not quite lost.',
  'It is {ally} who hears of one more chance.',
  'You are owed some luck, and a little arrives.',
  'You despair until it gets boring.',
  'Winners talk, however, and {gang} talks in teahouses.',
  'Nobody has told {ally} that it is hopeless.',
  'You count your teeth, and there are enough to go on with.',
];

/** What happens when someone dangerous takes a stance. */
export const MENACE: Record<Volume, string[]> = {
  quiet: [
    'Somewhere a dog stops barking.',
    'Knuckles crack, one at a time.',
    'The onlookers find reasons to be elsewhere.',
    'A fly settles, thinks better of it, and leaves.',
    'For a moment there is only breathing.',
    'A shutter closes, and a bolt goes across.',
    'Someone who was whistling leaves the tune where it is.',
    'A cat gets up and moves to a higher place.',
    'You become aware of an old injury.',
    'A long way off, a carpenter starts sawing planks.',
  ],
  cranked: [
    'Every lamp flickers.',
    'Dust creeps outward in a perfect ring.',
    'The air tastes of thunder.',
    'A crack runs across the ground and stops at your toe.',
    'Sparks jump between the buttons of your coat.',
    'A falling leaf comes down in two halves.',
    'The coins in your pocket grow warm.',
    'All the birds leave, in the same direction.',
    'Nails ease themselves half an inch out of the wood.',
    'A wind gets up, for the sole use of one pair of sleeves.',
  ],
  'to the max': [
    'An aura goes up like a burning house.',
    'Loose stones rise and hang in the air.',
    'Overhead, the clouds begin to turn.',
    'Every window for a mile bursts outward.',
    'A beast of pure light rears up and roars.',
    'Everything within ten paces sinks a foot, including you.',
    'Every temple bell in the city rings once by itself.',
    'The river stops, and begins to back away.',
    'The colour drains out of everything else.',
    'Your ancestors appear, take one look, and wish you luck.',
  ],
  'blow the amp': [
    'The horizon tilts.',
    'Several stars go out.',
    'A mountain range quietly lies down.',
    'It is briefly night, then day, then something else.',
    'The gods move their chairs back.',
    'On the far side of the world, a vase falls off a shelf.',
    'The sky splits, and there is another behind it, also splitting.',
    'Mapmakers everywhere put down their pens and wait.',
    'The sea goes out, and leaves no address.',
    'Your next three lives flash before your eyes.',
  ],
};

/** Opens a fight that the party has brought on itself. Each fits any place. */
export const REINFORCEMENTS = [
  'More of {gang} comes at a run, some of it still chewing.',
  'The relief shift of {gang} has picked today to be early.',
  'Somebody blows a whistle, and you learn how much of {gang} was within earshot.',
  'You have been heard. A part of {gang} that was having a quiet game of cards would like a word about it.',
  '{gang} has sent for its cousins.',
  'A head looks round at you and goes away. It comes back with a fair sample of {gang}.',
  'Here come the newest recruits to {gang}, who have been told that you are good practice.',
  'There is a price on you now, and some of {gang} has come on ahead so as not to have to share it.',
  'A detachment of {gang} has been lost since morning, and is delighted to have found anything.',
  'Behind you someone coughs. {gang} has been there for a while, and did not like to interrupt.',
];

/** How a level that a person made turns out. */
export const PLAIN_RESULTS: Record<Verdict, string> = {
  players: 'You get what you came for.',
  even: 'You come away with half of what you came for.',
  gm: 'You come away with nothing but bruises.',
};

/** For a fluff that an adventure leaves empty. They name nobody, so they fit any. */
export const GAP_SCENES = {
  opening: [
    'The news has gone all round the town, and stopped at your table.',
    'Somebody will have to do something. One by one, the other customers turn to look at you.',
    'There is time for one pot of tea before you go, and for anything that needs saying over it.',
  ],
  between: [
    'You find a doorstep, count your bruises, and compare what you know.',
    'A noodle stall is still open. The owner looks you over, and asks to be paid first.',
    'It comes on to rain. There is one awning, and just room under it for a council of war.',
    'For a quarter of an hour nobody tries to hit you. It seems a pity to waste it.',
  ],
  ending: [
    'The dust settles, much of it on you. It is over, and there is breakfast to think of.',
    'By morning the story is all over town, and has been improved.',
    'Somebody comes out with a broom, and asks you to lift your feet.',
  ],
};
