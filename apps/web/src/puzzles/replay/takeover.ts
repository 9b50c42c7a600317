import { Store } from '../../storage/store.svelte';
import { Flow } from '../game/flow.svelte';
import { gameReader, type Game } from '../game/game';
import { gameAt, type Recording } from './link';
import { placeStore } from './place';

const save = new Store<Game>({
  format: { name: 'campus-takeover-save', version: 1 },
  title: 'game from a replay',
  area: 'sessionStorage',
  read: gameReader(),
});
const takenOverAt = placeStore('campus-takeover-place');

/** The game that goes on from a move of a replay. It lives in this tab, and earns nothing. */
export function takeOver(recording: Recording, position: number): Flow {
  const sum = recording.query.sum!;
  if (!save.current || takenOverAt.current?.sum !== sum || takenOverAt.current.position !== position) {
    save.update(() => gameAt(recording, position));
    takenOverAt.update(() => ({ sum, position }));
  }
  return new Flow({ save });
}
