declare class AtlantisFactory implements UnitFactory {
    readonly style: "atlantis";
    createCharacter(element: Element): AtlantisCharacter;
    createEnemy(element: Element): AtlantisEnemy;
}
declare class UnderwildFactory implements UnitFactory {
    readonly style: "underwild";
    createCharacter(element: Element): UnderwildCharacter;
    createEnemy(element: Element): UnderwildEnemy;
}
declare class UnitError extends Error {
    readonly name = "UnitError";
    readonly code: UnitErrorCode;
    constructor(code: UnitErrorCode, message: string);
}
declare class ValhallaFactory implements UnitFactory {
    readonly style: "valhalla";
    createCharacter(element: Element): ValhallaCharacter;
    createEnemy(element: Element): ValhallaEnemy;
}
declare const ELEMENTS: readonly [
    "ice",
    "fire",
    "nature"
];
declare function colorFactor(attacker: Element, defender: Element): number;
declare function createUnit<Style extends string, Side extends Role>(family: Family<Style>, role: Side, element: Element): Unit & {
    readonly role: Side;
    readonly style: Style;
};
declare function damage(attacker: Pick<Unit, "strength" | "element">, defender: Pick<Unit, "agility" | "element">): number;
declare function randomCharacters(factories: readonly UnitFactory[], random: RandomSource): Character[];
declare function randomEnemies(factories: readonly UnitFactory[], random: RandomSource): Enemy[];
export { type AtlantisCharacter,
  type AtlantisEnemy,
  AtlantisFactory,
  type Character,
  type Color,
  ELEMENTS,
  type Element,
  type Enemy,
  type Family,
  type RandomSource,
  type Role,
  type Stats,
  type UnderwildCharacter,
  type UnderwildEnemy,
  UnderwildFactory,
  type Unit,
  UnitError,
  type UnitErrorCode,
  type UnitFactory,
  type ValhallaCharacter,
  type ValhallaEnemy,
  ValhallaFactory,
  colorFactor,
  createUnit,
  damage,
  randomCharacters,
  randomEnemies };
interface AtlantisCharacter extends Character {
    readonly style: "atlantis";
}
interface AtlantisEnemy extends Enemy {
    readonly style: "atlantis";
}
interface Character extends Unit {
    readonly role: "character";
}
interface Enemy extends Unit {
    readonly role: "enemy";
}
interface Family<Style extends string = string> {
    readonly style: Style;
    readonly multipliers: Stats;
    readonly names: Readonly<Record<Role, Readonly<Record<Element, string>>>>;
}
interface Stats {
    readonly strength: number;
    readonly agility: number;
    readonly health: number;
}
interface UnderwildCharacter extends Character {
    readonly style: "underwild";
}
interface UnderwildEnemy extends Enemy {
    readonly style: "underwild";
}
interface Unit extends Stats {
    readonly role: Role;
    readonly name: string;
    readonly style: string;
    readonly element: Element;
    readonly color: Color;
}
interface UnitFactory {
    readonly style: string;
    createCharacter(element: Element): Character;
    createEnemy(element: Element): Enemy;
}
interface ValhallaCharacter extends Character {
    readonly style: "valhalla";
}
interface ValhallaEnemy extends Enemy {
    readonly style: "valhalla";
}
type Color = "blue" | "red" | "green";
type Element = (typeof ELEMENTS)[number];
type RandomSource = () => number;
type Role = "character" | "enemy";
type UnitErrorCode = "invalid-element" | "invalid-stat" | "invalid-family" | "invalid-option";
