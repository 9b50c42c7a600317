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
declare const ELEMENT_TRAITS: Readonly<Record<Element, ElementTraits<Element, Color>>>;
declare function colorFactor(attacker: Element, defender: Element): number;
declare function createUnit<Style extends string, Side extends Role>(family: Family<Style>, role: Side, element: Element): Unit & {
    readonly role: Side;
    readonly style: Style;
};
declare function damage(attacker: Pick<Unit, "strength" | "element">, defender: Pick<Unit, "agility" | "element">): number;
declare function damage(attacker: Pick<Unit, "strength" | "element">, defender: Pick<Unit, "agility" | "element">, modifiers: Modifiers | undefined): number;
declare function defineElements<Name extends string, Hue extends string>(traits: Readonly<Record<Name, ElementTraits<Extract<Name, string>, Hue>>>): ElementSet<Name, Hue>;
declare function randomCharacters(factories: readonly UnitFactory[], random: RandomSource): Character[];
declare function randomEnemies(factories: readonly UnitFactory[], random: RandomSource): Enemy[];
export { type AtlantisCharacter,
  type AtlantisEnemy,
  AtlantisFactory,
  type Character,
  type Color,
  ELEMENTS,
  ELEMENT_TRAITS,
  type Element,
  type ElementSet,
  type ElementTraits,
  type Enemy,
  type Family,
  type Modifiers,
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
  defineElements,
  randomCharacters,
  randomEnemies };
interface AtlantisCharacter extends Character {
    readonly style: "atlantis";
}
interface AtlantisEnemy extends Enemy {
    readonly style: "atlantis";
}
interface Character<Name extends string = Element, Hue extends string = Color> extends Unit<Name, Hue> {
    readonly role: "character";
}
interface ElementSet<Name extends string, Hue extends string> {
    readonly names: readonly Name[];
    readonly colorFactor: (attacker: Name, defender: Name) => number;
    readonly damage: (attacker: Pick<Unit<Name>, "strength" | "element">, defender: Pick<Unit<Name>, "agility" | "element">, modifiers?: Modifiers) => number;
    readonly createUnit: <Style extends string, Side extends Role>(family: Family<Style, Name>, role: Side, element: Name) => Unit<Name, Hue> & {
        readonly role: Side;
        readonly style: Style;
    };
    readonly randomCharacters: (factories: readonly UnitFactory<Name, Hue>[], random: RandomSource) => Character<Name, Hue>[];
    readonly randomEnemies: (factories: readonly UnitFactory<Name, Hue>[], random: RandomSource) => Enemy<Name, Hue>[];
}
interface ElementTraits<Name extends string = string, Hue extends string = string> extends Stats {
    readonly color: Hue;
    readonly deals?: {
        readonly [Defender in Name]?: number;
    } | undefined;
    readonly takes?: {
        readonly [Attacker in Name]?: number;
    } | undefined;
}
interface Enemy<Name extends string = Element, Hue extends string = Color> extends Unit<Name, Hue> {
    readonly role: "enemy";
}
interface Family<Style extends string = string, Name extends string = Element> {
    readonly style: Style;
    readonly multipliers: Stats;
    readonly names: Readonly<Record<Role, Readonly<Record<Name, string>>>>;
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
interface Unit<Name extends string = Element, Hue extends string = Color> extends Stats {
    readonly role: Role;
    readonly name: string;
    readonly style: string;
    readonly element: Name;
    readonly color: Hue;
}
interface UnitFactory<Name extends string = Element, Hue extends string = Color> {
    readonly style: string;
    createCharacter(element: Name): Character<Name, Hue>;
    createEnemy(element: Name): Enemy<Name, Hue>;
}
interface ValhallaCharacter extends Character {
    readonly style: "valhalla";
}
interface ValhallaEnemy extends Enemy {
    readonly style: "valhalla";
}
type Color = "blue" | "red" | "green";
type Element = (typeof ELEMENTS)[number];
type Modifiers = Readonly<Record<string, number | undefined>>;
type RandomSource = () => number;
type Role = "character" | "enemy";
type UnitErrorCode = "invalid-element" | "invalid-stat" | "invalid-family" | "invalid-option";
