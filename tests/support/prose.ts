import { parseSync } from 'vite';

/** Stands for whatever a template fills in. */
const GAP = '¤';
/** Words with a space between them, a word beside a gap, or one with a capital, as a label has. */
const PROSE = /[A-Za-z]{2}[,.:]? [a-z¤]|(^|¤) [a-z]{2}|^[\s·]*[A-Z][a-z]+([\s.…:!?]|$)/;

/** The attributes and properties that are shown or spoken, in which even one word is prose. */
const SHOWN =
  /^(aria-(label|description|roledescription|valuetext)|title|placeholder|alt|label|help|data-tip)$/;
/** Those that are for the browser. */
const UNSHOWN = /^(class|className|style|font|d|transform|accelerator|shortcut|keys|data-status)$/;
/** What is thrown, logged or looked up is for programmers. */
const UNSHOWN_CALL =
  /Error$|^console\.|^(matchMedia|RegExp)$|\.(querySelector(All)?|matches|closest)$/;

const KEY = /^(Alt|Backspace|Cmd|Ctrl|End|Enter|Escape|Home|Shift|Tab)$/;

const nameOf = (node) => node?.name ?? node?.value;

function textOf(node) {
  if (node.type === 'JSXText') return node.value.trim();
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.raw).join(GAP);
  return node.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

/** Whether nothing under this node can reach the player. */
function isUnshown(node, source) {
  switch (node.type) {
    case 'ImportDeclaration':
    case 'TSLiteralType':
      return true;
    case 'JSXAttribute':
      return UNSHOWN.test(nameOf(node.name));
    case 'Property':
      return UNSHOWN.test(nameOf(node.key));
    case 'AssignmentExpression':
      return UNSHOWN.test(nameOf(node.left.property));
    case 'CallExpression':
    case 'NewExpression':
      return UNSHOWN_CALL.test(source.slice(node.callee.start, node.callee.end));
    default:
      return false;
  }
}

/** A value that is only compared, or that names a property, is shown nowhere. */
const isName = (node, parent) =>
  parent.key === node ||
  (parent.type === 'SwitchCase' && parent.test === node) ||
  (parent.type === 'BinaryExpression' && parent.operator.endsWith('=='));

/** The JSX text and the literals in a source file that read as words for the player. */
export function proseIn(file, source) {
  const { program, errors } = parseSync(file, source);
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  const found = [];
  function visit(node, parent) {
    if (typeof node !== 'object' || node === null || isUnshown(node, source)) return;
    const text = textOf(node);
    if (text && !isName(node, parent)) {
      const isShown = node.type === 'JSXText' || SHOWN.test(nameOf(parent.name));
      if (isShown ? /[a-z]{2}/i.test(text) : PROSE.test(text) && !KEY.test(text)) found.push(text);
    }
    for (const child of Object.values(node).flat()) visit(child, node);
  }
  visit(program, {});
  return found;
}
