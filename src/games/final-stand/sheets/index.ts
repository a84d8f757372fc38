/** Making, reading and writing the sheet of a character or an opponent, and reading and writing an adventure. */
export {
  catalogueOf,
  makeCharacter,
  namesIn,
  ownQuirk,
  randomCharacter,
  randomName,
  rebuilt,
  refigured,
  specialsOf,
} from '../rules/characters/character.ts';
export { bookBoss, randomBoss, randomFighter, randomGang, tempered } from '../rules/characters/opponents.ts';
export { checkSkills, skillLevels } from '../rules/characters/skills.ts';
export { readFighter } from './read.ts';
export { readAdventure, readDraft } from './read-adventure.ts';
export { writeFighter } from './write.ts';
export { writeAdventure } from './write-adventure.ts';
