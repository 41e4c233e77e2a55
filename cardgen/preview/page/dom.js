export const byId = (id) => document.getElementById(id);

// Strings become text nodes, so a game's words are never read as markup.
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

export function makeSvg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, value);
  }
}

// Touches nothing if the children are already these.
export function setChildren(parent, children) {
  const present = [...parent.children];
  if (present.length === children.length && present.every((one, at) => one === children[at])) return;
  const fragment = new DocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function note({ severity, code, message, hint, place, lingering }) {
  return make(
    "div",
    `diagnostic ${severity}${lingering ? " lingering" : ""}`,
    make("b", "", code ? `${severity}[${code}]` : severity),
    place && make("code", "", place),
    make("span", "message", message),
    hint && make("span", "hint", hint),
  );
}
