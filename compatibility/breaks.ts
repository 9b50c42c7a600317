// Compares two sets of declarations by structure, so types may be renamed, split or made generic on the way.
import ts from 'typescript';

const OPTIONS = { strict: true, exactOptionalPropertyTypes: true, types: [], lib: ['lib.es2022.d.ts'] };
const HIDDEN = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;
const host = ts.createCompilerHost(OPTIONS);
const libraryFiles = new Map();

/** Names each generic type as a program may write it, with no arguments, so that its defaults reach all through it. */
const withBareTypes = (text) =>
  text + [...text.matchAll(/^(?:interface|type) (\w+)</gm)].map(([, name]) => `\ntype Bare${name} = ${name};`).join('');

function compile(texts) {
  const getSourceFile = (name, version) => {
    if (name in texts) return ts.createSourceFile(name, withBareTypes(texts[name]), version);
    if (!libraryFiles.has(name)) libraryFiles.set(name, host.getSourceFile(name, version));
    return libraryFiles.get(name);
  };
  return ts.createProgram(Object.keys(texts), OPTIONS, { ...host, getSourceFile });
}

/**
 * What a program written against `released` would miss in `current`. A union may gain members, and what the library
 * gives may gain fields; what it takes may gain only optional ones.
 */
export function breaksOf(released, current) {
  const program = compile({ '/released.d.ts': released, '/current.d.ts': current });
  const checker = program.getTypeChecker();
  const underWay = new Set();
  const show = (type) => checker.typeToString(type);
  const membersOf = (type) => (type.isUnion() ? type.types : [type]);
  const hasMembers = (type) => type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);
  const isOptional = (symbol) => Boolean(symbol.flags & ts.SymbolFlags.Optional);
  const isMutableList = (type) => checker.isArrayLikeType(type) && type.getProperty('push') !== undefined;
  const isPromised = ({ declarations: [node] = [] }) =>
    !node || !(ts.getCombinedModifierFlags(node) & HIDDEN || program.isSourceFileDefaultLibrary(node.getSourceFile()));
  const fewest = (lists) => lists.reduce((best, list) => (list.length < best.length ? list : best));

  /** `isTaken` says that the program hands the value to the library, and not the other way. */
  function compare(oldType, newType, path, isTaken) {
    const [old, now] = [oldType, newType].map(
      (type) => checker.getDefaultFromTypeParameter(type) ?? checker.getBaseConstraintOfType(type) ?? type,
    );
    const key = [old.id, now.id, isTaken].join();
    const isSameParameter = old.isTypeParameter() && now.isTypeParameter() && show(old) === show(now);
    if (old === now || isSameParameter || underWay.has(key)) return [];
    underWay.add(key);
    const breaks = compareUnions(old, now, path, isTaken);
    underWay.delete(key);
    return breaks;
  }

  function compareUnions(old, now, path, isTaken) {
    const mayBeMissing = (type) => checker.getNonNullableType(type) !== type;
    if (!isTaken && ((now.isUnion() && !old.isUnion()) || (mayBeMissing(now) && !mayBeMissing(old)))) {
      return [`${path} was ${show(old)}, and may now be ${show(now)}`];
    }
    return membersOf(old).flatMap((member) => {
      const shapes = hasMembers(member) ? membersOf(now).filter(hasMembers) : [];
      const heirs = heirsOf(member, shapes);
      if (heirs.length > 1) {
        const breaks = heirs.flatMap((heir) => compareShapes(member, heir, path, isTaken));
        return breaks.filter((each) => !each.startsWith(`${path}.type `));
      }
      if (shapes.length > 0) return fewest(shapes.map((shape) => compareShapes(member, shape, path, isTaken)));
      const isKept = isTaken ? checker.isTypeAssignableTo(member, now) : membersOf(now).includes(member);
      return isKept ? [] : [`${path} can no longer be ${show(member)}`];
    });
  }

  /** The shapes among which an event's several values of `type` have been shared out, if none is lost. */
  function heirsOf(old, shapes) {
    const tagsOf = (shape) =>
      shape.getProperty('type') ? membersOf(checker.getTypeOfSymbol(shape.getProperty('type'))) : [];
    const heirs = tagsOf(old).map((tag) => shapes.find((shape) => tagsOf(shape).includes(tag)));
    return heirs.includes(undefined) ? [] : [...new Set(heirs)];
  }

  function compareShapes(old, now, path, isTaken) {
    const breaks = [];
    const [source, target] = isTaken ? [old, now] : [now, old];
    if (isMutableList(target) && !isMutableList(source)) breaks.push(`${path} differs in being read-only`);
    if (checker.isTupleType(target) && !checker.isTupleType(source)) breaks.push(`${path} differs in its length`);

    for (const member of old.getProperties().filter(isPromised)) {
      const kept = now.getProperty(member.name);
      const place = `${path}.${member.name}`;
      if (member.name === 'length' && checker.isTupleType(old)) continue;
      if (kept) breaks.push(...compare(checker.getTypeOfSymbol(member), checker.getTypeOfSymbol(kept), place, isTaken));
      else if (!isTaken || !checker.isArrayLikeType(old)) breaks.push(`${place} is gone`);
    }
    for (const member of isTaken ? now.getProperties().filter(isPromised) : []) {
      const before = old.getProperty(member.name);
      if (!isOptional(member) && (!before || isOptional(before))) breaks.push(`${path}.${member.name} is now required`);
    }

    const itemOf = (type) =>
      type.symbol?.name === 'Iterable'
        ? checker.getTypeArguments(type)[0]
        : (type.getNumberIndexType() ?? type.getStringIndexType());
    if (itemOf(old) && !itemOf(now)) breaks.push(`${path} has lost its items`);
    else if (itemOf(old)) breaks.push(...compare(itemOf(old), itemOf(now), `${path}[]`, isTaken));

    for (const kind of [ts.SignatureKind.Call, ts.SignatureKind.Construct]) {
      const overloads = checker.getSignaturesOfType(now, kind);
      for (const signature of checker.getSignaturesOfType(old, kind)) {
        if (overloads.length === 0) breaks.push(`${path} can no longer be called`);
        else breaks.push(...fewest(overloads.map((overload) => compareCalls(signature, overload, path, isTaken))));
      }
    }
    return breaks;
  }

  function compareCalls(old, now, path, isTaken) {
    return [
      ...(!isTaken && now.minArgumentCount > old.minArgumentCount ? [`${path} needs more arguments`] : []),
      ...old.parameters.flatMap((parameter, i) => {
        const place = `${path}(${parameter.name})`;
        if (!now.parameters[i]) return [`${place} is gone`];
        return compare(checker.getTypeOfSymbol(parameter), checker.getTypeOfSymbol(now.parameters[i]), place, !isTaken);
      }),
      ...compare(old.getReturnType(), now.getReturnType(), `${path}()`, isTaken),
    ];
  }

  const [oldExports, newExports] = program.getRootFileNames().map((name) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(name)));
    return new Map(symbols.map((symbol) => [symbol.name, ts.skipAlias(symbol, checker)]));
  });
  const compareValues = (old, now, name) =>
    compare(checker.getTypeOfSymbol(old), checker.getTypeOfSymbol(now), name, false);
  function declaredTypeOf(symbol) {
    const alias = symbol.declarations[0].getSourceFile().locals.get(`Bare${symbol.name}`);
    const bare = alias && checker.getDeclaredTypeOfSymbol(alias);
    // One that needs its arguments has no bare form.
    return bare && !(bare.flags & ts.TypeFlags.Any) ? bare : checker.getDeclaredTypeOfSymbol(symbol);
  }
  // A type alone goes neither way, so only what breaks it both ways counts.
  function compareTypes(old, now, name) {
    const types = [old, now].map(declaredTypeOf);
    const asTaken = compare(...types, name, true);
    return compare(...types, name, false).filter((each) => asTaken.includes(each));
  }
  const meanings = [
    [ts.SymbolFlags.Value, compareValues],
    [ts.SymbolFlags.Type, compareTypes],
  ];
  return [...oldExports].flatMap(([name, old]) =>
    meanings.flatMap(([meaning, compareExports]) => {
      const now = newExports.get(name);
      if (!(old.flags & meaning)) return [];
      return now?.flags & meaning ? compareExports(old, now, name) : [`${name} is gone`];
    }),
  );
}
