// Screens only name pictures. Here each is fetched from wherever it is, and sent ahead of whatever names it.
import { type Image, NO_PICTURE, type Picture, picturesIn } from '../../engine/picture.ts';
import type { Shelf } from '../../table/model/shelf.ts';
import { checkWeight, type FindPicture, gathered } from '../../table/pictures/carried.ts';
import type { Ticket } from '../../table/service/tokens.ts';
import { showProblem } from '../kit/toast.tsx';
import type { Connection } from './connection.ts';
import { fromTray, holdForVisit, putInTray } from './tray.ts';

export interface PictureFinder {
  /** Looks in this browser, then in the open game, then on the shelf. */
  findPicture: FindPicture;
}

export function carryingPictures(bare: Connection): Connection & PictureFinder {
  const openGames: Ticket[] = [];
  const underWay = new Map<Picture, Promise<Uint8Array | undefined>>();

  async function search(name: Picture): Promise<Uint8Array | undefined> {
    const ticket = openGames.at(-1);
    const bytes =
      (await fromTray(name)) ?? (ticket && (await bare.picture(ticket, name))) ?? (await bare.shelf.picture(name));
    if (bytes) holdForVisit([{ name, bytes }]);
    return bytes;
  }

  const findPicture: FindPicture = async (name) => {
    if (name === NO_PICTURE) return undefined;
    const found = underWay.get(name) ?? search(name).finally(() => underWay.delete(name));
    underWay.set(name, found);
    return found;
  };

  /** The pictures that something names, less those that are there already. */
  async function wanted(value: unknown, there: () => Promise<Picture[]>): Promise<Image[]> {
    const names = picturesIn(value);
    const had = names.length > 0 ? await there() : [];
    return gathered(
      names.filter((name) => !had.includes(name)),
      findPicture,
    );
  }

  async function send(ticket: Ticket, images: readonly Image[]): Promise<void> {
    for (const image of images) await bare.addPicture(ticket, image);
  }

  const sendAhead = async (ticket: Ticket, value: unknown): Promise<void> =>
    send(ticket, await wanted(value, () => bare.pictures(ticket)));

  const shelf: Shelf = {
    ...bare.shelf,
    async keep(item) {
      await bare.shelf.keep(item);
      for (const image of await wanted(item.text, bare.shelf.pictures)) await bare.shelf.addPicture(item, image);
    },
    // A draft may name its pictures too, and so will the item if it is put back.
    async discard(label) {
      const item = (await bare.shelf.items()).find(({ kind, name }) => kind === label.kind && name === label.name);
      await putInTray(await gathered(picturesIn(item?.text), findPicture));
      await bare.shelf.discard(label);
    },
  };

  return {
    ...bare,
    findPicture,
    shelf,
    async create(newGame) {
      const images = await wanted([newGame.input, newGame.position, newGame.pack], async () => []);
      checkWeight(images);
      const ticket = await bare.create(newGame);
      // The game is made, and can be played with its drawn art.
      await send(ticket, images).catch(showProblem);
      return ticket;
    },
    async command(ticket, command) {
      if (command.type === 'enrol') await sendAhead(ticket, command.character);
      return bare.command(ticket, command);
    },
    sit(ticket, listener) {
      const sitting = bare.sit(ticket, listener);
      const open = { ...ticket };
      openGames.push(open);
      return {
        ...sitting,
        act: (request) => sendAhead(ticket, request.action).then(() => sitting.act(request)),
        leave() {
          if (openGames.includes(open)) openGames.splice(openGames.indexOf(open), 1);
          sitting.leave();
        },
      };
    },
  };
}
