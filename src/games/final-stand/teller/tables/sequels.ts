/** What ties a Doom to the one before it. The slots here are filled from the earlier cast. */

/** Opens the new Doom, by how the last one came out. None says what became of the villain, which the twist has told. */
export const AFTERMATHS = {
  stopped: [
    'In the ruins of {lair} you found a stack of letters. {villain} had a rival, who has been waiting for you to clear the way.',
    'Big City had one quiet month after {villain}, and {ally} said all along that it was too quiet.',
    'The fall of {villain} left room at the top, and it has not stayed empty.',
    'While every eye was on {villain}, somebody else was able to work undisturbed.',
  ],
  fulfilled: [
    'It took a bitter year, and everything that {ally} could beg or borrow, to undo what {villain} did. The city is still weak, and that has been noticed.',
    'You went back to {lair} three times before you got {prize} away from {villain} and put things right. Meanwhile, nobody was minding the city.',
    'In the end the work of {villain} was undone, and not by you. It was in the way of someone worse.',
  ],
};

/** Opens the first scene, in which the party meets its new ally. */
export const INTRODUCTIONS = [
  'A note comes from {ally}: “Someone is in the kind of trouble that I was, and I have given them your address.”',
  'You are about to have a visitor, says {ally}, who has been telling everyone about you.',
  'It is {ally} who makes the introduction, and who then has to see to something on the stove.',
];

/** Ends the opening of the first fight. */
export const OLD_ENEMIES = [
  'You know one of those faces. {lieutenant} has found a new employer, and asked for this posting.',
  'In front stands {lieutenant}, who once fought you for {villain} and is now doing it for pleasure.',
  '{lieutenant} is with them, in new colours and with the same old grudge.',
];
