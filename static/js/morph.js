// Swaps that change only what differs, so that focus, typing, scroll and open menus are left alone.

export function isEdited(field) {
  if (field.type === "checkbox" || field.type === "radio") return field.checked !== field.defaultChecked;
  if (field.options) {
    const preset = Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
    return field.options.length > 0 && field.selectedIndex !== preset;
  }
  return field.matches("input, textarea") && field.type !== "hidden" && field.value !== field.defaultValue;
}

// An edit form sends back what each field showed when editing began. That must stay put too.
function recordsAnEdit(field) {
  if (field.type !== "hidden" || !field.name.startsWith("initial-") || !field.form) return false;
  const edited = field.form.elements[field.name.slice("initial-".length)];
  return edited instanceof Element && isEdited(edited) && !field.form.hasAttribute("data-conflict");
}

// Two nodes with the same signature are taken to be the same thing.
function signature(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const names = ["id", "data-key", "action", "name"].map((name) => node.getAttribute(name));
  // "is-new" is added here, so the server's next drawing of the same node won't have it.
  const kind = node.matches("div, p, section") && [...node.classList].find((name) => name !== "is-new");
  return [node.nodeName, ...names, kind].join();
}

function copyAttributes(from, to) {
  // Whether a <details> is open is the player's choice.
  const theirs = (name) => name === "open" && to.nodeName === "DETAILS";
  for (const { name } of [...to.attributes]) {
    if (!from.hasAttribute(name) && !theirs(name) && name !== "data-conflict") to.removeAttribute(name);
  }
  for (const { name, value } of from.attributes) {
    if (to.getAttribute(name) !== value && !theirs(name)) to.setAttribute(name, value);
  }
}

function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  const isField = old.matches("input, select, textarea");
  if (isField && (isEdited(old) || recordsAnEdit(old))) return;
  copyAttributes(fresh, old);
  morphChildren(old, fresh);
  // A field that was typed in and put back no longer follows its default by itself.
  if (isField && isEdited(old)) revert(old);
}

export function revert(field) {
  if (field.options) field.selectedIndex = Math.max(0, [...field.options].findIndex((o) => o.defaultSelected));
  else if (field.type === "checkbox" || field.type === "radio") field.checked = field.defaultChecked;
  else field.value = field.defaultValue;
}

function morphChildren(parent, fresh) {
  const unused = new Map();
  for (const node of parent.childNodes) {
    if (node instanceof Element && node.hasAttribute("data-transient")) continue;
    const key = signature(node);
    if (!unused.has(key)) unused.set(key, []);
    unused.get(key).push(node);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const match = unused.get(signature(node))?.shift();
    if (match) morph(match, node);
    else node.classList?.add("is-new");
    return match ?? node;
  });
  for (const node of [...unused.values()].flat()) node.remove();

  // Moving an element would drop its focus and scroll, so everything else moves around it.
  let previous = null;
  for (const node of wanted) {
    const next = previous ? previous.nextSibling : parent.firstChild;
    const isAhead = node.parentNode === parent && node instanceof Element && (!previous || follows(node, previous));
    if (node !== next && !isAhead) parent.insertBefore(node, next);
    previous = node;
  }
}

const follows = (node, other) => other.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;

// For a list that is sent only its new and changed items. They keep the order of their revisions.
function merge(list, fresh) {
  return [...fresh.children].map((item) => {
    const old = document.getElementById(item.id);
    if (old) {
      morph(old, item);
      return old;
    }
    item.classList.add("is-new");
    const later = [...list.children].find((one) => +one.dataset.revision > +item.dataset.revision);
    return list.insertBefore(item, later ?? null);
  });
}

const ASKS = "[hx-get], [hx-post]";
const needsHtmx = (part) => part.matches(ASKS) || part.querySelector(ASKS);

htmx.defineExtension("morph", {
  // htmx searches all that this returns for its attributes, slowly, so it gets no more than it needs.
  handleSwap(style, target, { firstElementChild: fresh }) {
    if (style === "merge") return merge(target, fresh).filter(needsHtmx);
    if (style !== "morph") return false;
    morph(target, fresh);
    return [target].filter(needsHtmx);
  },
});
