const { AtlantisFactory, damage, ValhallaFactory } = library;

const atlantis = new AtlantisFactory();
let hero = atlantis.createCharacter('fire');
if (Math.round(damage(hero, atlantis.createEnemy('nature'))) !== 116) throw new Error('The hit is not 116.');

// @ts-expect-error: the compiler tells the families apart,
hero = new ValhallaFactory().createCharacter('fire');
if (hero.strength !== 130) throw new Error('The berserker is not as strong as that.');
// @ts-expect-error: and characters from enemies.
hero = atlantis.createEnemy('fire');
if (hero.strength !== 80) throw new Error('The crab is not as strong as that.');
