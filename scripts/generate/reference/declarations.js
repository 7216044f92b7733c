// Types and doc comments exist only in the source's text, so the compiler reads them.
import { join } from 'node:path';
import ts from 'typescript';
import { root } from '../../setup/layout.js';
import { code, codes } from './markdown.js';

const oneLine = (text) => text.replace(/\s+/g, ' ').trim();
const find = (node, matches) =>
  matches(node) ? node : ts.forEachChild(node, (child) => find(child, matches));

export function readDeclarations() {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();

  function declared(path, name) {
    const node = program
      .getSourceFile(join(root, 'src', path))
      ?.statements.flatMap((statement) => statement.declarationList?.declarations ?? statement)
      .find((declaration) => declaration.name?.text === name);
    if (!node) throw new Error(`src/${path} does not declare ${name}.`);
    return node;
  }

  /** Those that JSON can hold. The compiler's own order depends on what it happened to read first. */
  function propertiesOf(type) {
    const isData = (property) => {
      const value = checker.getNonNullableType(checker.getTypeOfSymbol(property));
      return !(value.flags & ts.TypeFlags.Never) && value.getCallSignatures().length === 0;
    };
    return type
      .getProperties()
      .filter(isData)
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  function shapeOf(whole) {
    const type = checker.getNonNullableType(whole);
    if (checker.isArrayType(type)) {
      const item = shapeOf(checker.getTypeArguments(type)[0]);
      return { ...item, kind: `${item.kind} list`, suffix: '[]' };
    }
    const members = type.isUnion() ? type.types : [type];
    if (members.every((member) => member.isLiteral()))
      return { kind: codes(members.map(({ value }) => value).sort()) };
    if (members.some((member) => member.flags & ts.TypeFlags.Object))
      return { kind: type.getStringIndexType() ? 'map' : 'object', properties: propertiesOf(type) };
    return { kind: checker.typeToString(type) };
  }

  /** Below `depth`, the fields of an object are only named. */
  function rowsOf(properties, prefix, depth) {
    return properties.flatMap((property) => {
      const { kind, suffix = '', properties: inner = [] } = shapeOf(checker.getTypeOfSymbol(property));
      const opens = depth > 1 && inner.some((field) => field.getDocumentationComment(checker).length > 0);
      const named = inner.length > 0 && !opens ? ` Fields: ${codes(inner.map(({ name }) => name))}.` : '';
      const meaning = ts.displayPartsToString(property.getDocumentationComment(checker));
      return [
        [code(prefix + property.name), kind, oneLine(meaning + named)],
        ...(opens ? rowsOf(inner, `${prefix}${property.name}${suffix}.`, depth - 1) : []),
      ];
    });
  }

  return {
    /** A row for each field of a type, or of the first object that a function writes. */
    fieldsOf(path, name, depth) {
      const node = declared(path, name);
      const shaped = ts.isFunctionDeclaration(node) ? find(node, ts.isObjectLiteralExpression) : node;
      return rowsOf(propertiesOf(checker.getTypeAtLocation(shaped)), '', depth);
    },

    /** The items of a constant list or the keys of a constant object, each with its comment. */
    itemsOf(path, name) {
      const { elements, properties } = declared(path, name).initializer.expression;
      return (elements ?? properties)
        .filter((item) => !ts.isSpreadElement(item))
        .map((item) => {
          const key = (item.name ?? item).text;
          const comment = /\/\*\*(.*)\*\//s.exec(item.getFullText())?.[1];
          if (!comment) throw new Error(`${key} in src/${path} needs a comment, for the reference.`);
          return [key, oneLine(comment.replace(/^\s*\* /gm, ''))];
        });
    },
  };
}
