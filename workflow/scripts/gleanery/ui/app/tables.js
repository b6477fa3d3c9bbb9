// The browser's half of tables.py. Cells are set as text, never as markup.
const DECIDING_KEYS = ["a", "x", "e"];
const LONG_TEXT = 30;

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function afterDrawing(then) {
  const app = document.querySelector('[data-testid="stApp"]');
  if (app.dataset.testScriptState !== "notRunning") setTimeout(afterDrawing, 20, then);
  else requestAnimationFrame(() => requestAnimationFrame(then));
}

class Picker {
  constructor(parent) {
    this.root = add(parent, "div", { className: "picker" });
    this.frame = add(this.root, "div", { className: "rows" });
    this.footer = add(this.root, "div", { className: "footer" });
    this.find = add(this.footer, "input", { placeholder: "Find in this table", type: "search" });
    this.count = add(this.footer, "span");
    this.earlier = add(this.footer, "button", { textContent: "Earlier rows" });
    this.later = add(this.footer, "button", { textContent: "Later rows" });
    this.find.onchange = () => {
      this.find.blur();
      this.change({ find: this.find.value, start: 0, row: null });
    };
    this.earlier.onclick = () => this.turn(-1);
    this.later.onclick = () => this.turn(1);
    const onKey = (event) =>
      this.root.isConnected ? this.onKey(event) : removeEventListener("keydown", onKey, true);
    addEventListener("keydown", onKey, true);
  }

  // Until the server has drawn the lit row, the buttons on screen belong to another.
  change(changes) {
    this.view = { ...this.view, ...changes, turn: (this.view.turn ?? 0) + 1 };
    this.root.ariaBusy = "true";
    this.light();
    this.send("view", this.view);
  }

  turn(direction) {
    this.change({ start: this.view.start + direction * this.data.step, row: null });
  }

  onKey(event) {
    const isTyping = event.target.closest("input, textarea, select");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) {
      const rows = this.data.rows.map(([row]) => row);
      const row = rows[rows.indexOf(this.view.row) + step];
      if (row !== undefined) this.change({ row });
      event.preventDefault();
    } else if (this.root.ariaBusy && DECIDING_KEYS.includes(event.key.toLowerCase())) {
      this.held = { event, turn: this.view.turn };
      event.stopImmediatePropagation();
    }
  }

  light() {
    for (const line of this.frame.querySelectorAll("tbody tr")) {
      line.ariaSelected = line.row === this.view.row;
      if (line.row === this.view.row) line.scrollIntoView({ block: "nearest" });
    }
  }

  show(data, send) {
    this.send = send;
    if ((data.view.turn ?? 0) < (this.view?.turn ?? 0)) return;
    const isNew = JSON.stringify(data.rows) !== JSON.stringify(this.data?.rows);
    Object.assign(this, { data, view: data.view });
    if (isNew) this.fill(data);
    this.frame.querySelectorAll("th").forEach((head, place) => {
      const order = data.view.descending ? "descending" : "ascending";
      head.ariaSort = place === data.view.sort ? order : null;
    });
    this.light();
    afterDrawing(() => this.view.turn === data.view.turn && this.release());
  }

  release() {
    const { event, turn } = this.held ?? {};
    this.root.ariaBusy = this.held = null;
    if (event && turn === this.view.turn) {
      const { key, code, keyCode } = event;
      for (const type of ["keydown", "keyup"]) {
        document.body.dispatchEvent(new KeyboardEvent(type, { key, code, keyCode, bubbles: true }));
      }
    }
  }

  fill({ columns, numeric, rows, view, total, step, is_long, wraps, height }) {
    this.frame.replaceChildren();
    this.frame.style.maxHeight = `${height}px`;
    const table = add(this.frame, "table");
    const header = add(add(table, "thead"), "tr");
    columns.forEach((name, sort) => {
      add(header, "th", { textContent: name, className: numeric[sort] ? "number" : "" }).onclick =
        () => {
          const descending = this.view.sort === sort && !this.view.descending;
          this.change({ sort, descending, start: 0, row: null });
        };
    });
    const body = add(table, "tbody");
    for (const [row, cells] of rows) {
      const line = add(body, "tr", { row, onclick: () => this.change({ row }) });
      cells.forEach((text, place) => {
        const isLong = wraps && text.length > LONG_TEXT;
        const className = numeric[place] ? "number" : isLong ? "long" : "";
        add(line, "td", { textContent: text, className });
      });
    }
    const [first, last] = [view.start + 1, view.start + rows.length];
    this.footer.hidden = !is_long;
    this.count.textContent = total ? `Rows ${first} to ${last} of ${total}` : "No row has this";
    this.earlier.hidden = !view.start;
    this.later.hidden = view.start + step >= total;
  }
}

export default function ({ data, parentElement, setStateValue }) {
  parentElement.picker ??= new Picker(parentElement);
  parentElement.picker.show(data, setStateValue);
}
