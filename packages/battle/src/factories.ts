import { AtlantisFactory, UnderwildFactory, ValhallaFactory, type UnitFactory } from '@campus/unit-factory';

/** The styles of the game. This is the only place that names a concrete factory. */
export const FACTORIES: readonly UnitFactory[] = [new AtlantisFactory(), new ValhallaFactory(), new UnderwildFactory()];
