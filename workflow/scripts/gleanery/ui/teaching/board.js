// The browser's half of board.py. Whatever comes from a document is set as text, never as markup.

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function say(parent, className, textContent) {
  return add(parent, "div", { className, textContent });
}

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

class Board {
  constructor(parent) {
    this.root = add(parent, "div", { className: "board" });
    const left = add(this.root, "div", { className: "document" });
    this.bar = add(left, "div", { className: "bar" });
    this.frame = add(left, "div", { className: "paper" });
    this.sheet = add(this.frame, "div", { className: "leaf" });
    this.picture = add(this.sheet, "img", { draggable: false });
    this.marks = add(this.sheet, "div");
    this.panel = add(this.root, "div", { className: "panel" });
    this.sheet.onpointerdown = (event) => event.button || this.drag(event);
    this.root.onkeydown = (event) => {
      event.stopPropagation(); // A notebook has shortcuts of its own.
      if (event.key === "Escape") this.act({ do: "cancel" });
    };
  }

  // An action is meant for what is on screen, so none is sent while that is about to change.
  act(action) {
    if (this.root.ariaBusy) return;
    this.root.ariaBusy = "true";
    this.turn = `${Date.now()}-${Math.random()}`;
    this.send({ ...action, turn: this.turn });
  }

  button(parent, textContent, action, properties = {}) {
    const onclick = () => this.act(action);
    return add(parent, "button", { type: "button", textContent, onclick, ...properties });
  }

  pointOf(event) {
    const { left, top, width } = this.sheet.getBoundingClientRect();
    const scale = this.view.size[0] / width;
    return [(event.clientX - left) * scale, (event.clientY - top) * scale];
  }

  place(element, [x0, y0, x1, y1]) {
    const [width, height] = this.view.size;
    const percent = (part, whole) => `${(100 * part) / whole}%`;
    Object.assign(element.style, {
      left: percent(x0, width),
      top: percent(y0, height),
      width: percent(x1 - x0, width),
      height: percent(y1 - y0, height),
    });
    return element;
  }

  drag(start) {
    if (this.root.ariaBusy) return;
    const [x0, y0] = this.pointOf(start);
    const band = add(this.marks, "span", { className: "spot chosen" });
    const boxTo = (event) => {
      const [x, y] = this.pointOf(event);
      return [Math.min(x, x0), Math.min(y, y0), Math.max(x, x0), Math.max(y, y0)];
    };
    this.sheet.setPointerCapture(start.pointerId);
    this.sheet.onpointermove = (event) => this.place(band, boxTo(event));
    this.sheet.onpointerup = (event) => {
      this.sheet.onpointermove = this.sheet.onpointerup = null;
      this.act({ do: "select", box: boxTo(event) });
    };
  }

  show(view, send) {
    this.send = send;
    const isAwaited = this.root.ariaBusy && view.turn === this.turn;
    if (this.view && !isAwaited && (this.root.ariaBusy || view.turn === this.view.turn)) return;
    const hasTurned = view.file !== this.view?.file || view.page !== this.view?.page;
    this.view = view;
    this.root.ariaBusy = null;
    this.drawBar();
    this.drawPage(hasTurned);
    this.panel.replaceChildren();
    if (view.message) say(this.panel, "message", view.message);
    if (view.selection) this.drawNaming();
    else this.drawHint();
    if (view.fields.length) {
      this.drawDocument();
      this.drawPreview();
    }
  }

  drawBar() {
    const { file, files, page, pages, can_undo } = this.view;
    this.bar.replaceChildren();
    const choice = add(this.bar, "select", { ariaLabel: "Document" });
    for (const name of files) add(choice, "option", { textContent: name, value: name });
    choice.value = file;
    choice.onchange = () => this.act({ do: "open", file: choice.value });
    const turn = (sign, ariaLabel, to) =>
      this.button(this.bar, sign, { do: "page", page: to }, { ariaLabel, disabled: to < 1 || to > pages });
    turn("‹", "Previous page", page - 1);
    say(this.bar, "faint", `page ${page} of ${pages}`);
    turn("›", "Next page", page + 1);
    this.button(this.bar, "Undo", { do: "undo" }, { disabled: !can_undo });
  }

  drawPage(hasTurned) {
    const { picture, size, marks, selection, page } = this.view;
    this.sheet.style.aspectRatio = size.join("/");
    if (hasTurned) Object.assign(this.picture, { src: picture, alt: `Page ${page}` });
    this.marks.replaceChildren();
    for (const { box, name, colour } of marks) {
      this.place(add(this.marks, "span", { className: "spot", title: name }), box).style.color = colour;
    }
    if (selection) this.place(add(this.marks, "span", { className: "spot chosen" }), selection.box);
    if (hasTurned) {
      const top = Math.min(...[...this.marks.children].map((mark) => mark.offsetTop));
      this.frame.scrollTop = marks.length ? top - this.frame.clientHeight / 3 : 0;
    }
  }

  drawHint() {
    const first =
      "Click a value on the page, or drag over it, and name it. For a table, drag over one of " +
      "its rows. For a tick box, click the box.";
    const later = "Mark another field, or the right value of one that is wrong here.";
    say(this.panel, "hint", this.view.fields.length ? later : first);
  }

  drawNaming(isRow = this.view.selection.cells.length > 0) {
    const { selection, fields } = this.view;
    const form = document.createElement("form");
    form.className = "naming";
    this.panel.querySelector(".naming")?.remove();
    this.panel.insertBefore(form, this.panel.querySelector(":scope > :not(.message)"));
    if (isRow) say(form, "faint", "A row of a table. Name the columns that you want.");
    const inputs = (isRow ? selection.cells : [selection]).map(({ text, name }) => {
      const line = add(form, "label");
      add(line, "span", { textContent: text });
      return add(line, "input", { value: name, placeholder: "Name", ariaLabel: `Name of ${text}` });
    });
    const buttons = add(form, "div", { className: "bar" });
    add(buttons, "button", { className: "main", textContent: isRow ? "Read every row" : "Read it everywhere" });
    if (isRow) this.button(buttons, "It is one value").onclick = () => this.drawNaming(false);
    this.button(buttons, "Cancel", { do: "cancel" });
    if (!isRow && fields.length) {
      const known = add(form, "div", { className: "bar" });
      say(known, "faint", "Or it is the right value of");
      for (const { name } of fields) this.button(known, name, { do: "name", name });
    }
    form.onsubmit = (event) => {
      event.preventDefault();
      const names = inputs.map((input) => input.value);
      this.act(isRow ? { do: "row", names } : { do: "name", name: names[0] });
    };
    inputs[0].focus({ preventScroll: true });
    inputs[0].select();
  }

  drawDocument() {
    const { fields, rows, files, misses } = this.view;
    say(this.panel, "heading", "In this document");
    const table = add(this.panel, "table", { className: "own" });
    for (const { name, colour, type, found, is_column, is_taught, read_in } of fields) {
      const line = add(table, "tr");
      const head = add(line, "th", { title: `${type}, ${found}` });
      add(head, "span", { className: "dot" }).style.color = colour;
      head.append(name);
      const value = is_column ? "a column" : rows[0]?.values[name];
      const className = is_column || !value ? "faint" : "";
      add(line, "td", { textContent: value || (is_taught ? "blank" : "not found"), className });
      add(line, "td", { textContent: `${type}, in ${read_in} of ${files.length}`, className: "faint end" });
      const ends = add(line, "td", { className: "end" });
      const [blank, drop] = [`${name} is blank here`, `Remove ${name}`];
      if (!is_column) this.button(ends, "Blank", { do: "blank", name }, { title: blank, ariaLabel: blank });
      this.button(ends, "Remove", { do: "drop", name }, { title: drop, ariaLabel: drop });
    }
    const columns = fields.filter((field) => field.is_column).map((field) => field.name);
    if (columns.length) {
      this.drawRows(columns, rows, (line, _, row) =>
        this.button(add(line, "td", { className: "end" }), "No row", { do: "no row", row }),
      ).classList.add("short");
    }
    const doubts = new Set(rows.map((row) => row.doubt).filter(Boolean));
    for (const doubt of [...[...doubts].slice(0, 2), ...misses]) say(this.panel, "message", doubt);
    const buttons = add(this.panel, "div", { className: "bar" });
    this.button(buttons, "These are right", { do: "confirm" }, { className: "main" });
    this.button(buttons, "Skip", { do: "skip" });
    say(buttons, "faint", "Next is the document that is least sure.");
  }

  drawPreview() {
    const { fields, files, file, preview } = this.view;
    const counts = `${preview.accepted} accepted, ${preview.review} for review`;
    say(this.panel, "heading", `In ${counted(files.length, "document")}: ${counts}`);
    const names = fields.map((field) => field.name);
    this.drawRows(names, preview.rows, (line, row) => {
      add(line, "td", { textContent: row.file, className: "faint" });
      line.ariaSelected = String(row.file === file);
      line.onclick = () => this.act({ do: "open", file: row.file });
    }).classList.add("others");
  }

  drawRows(names, rows, finish) {
    const frame = add(this.panel, "div", { className: "grid" });
    const table = add(frame, "table");
    const head = add(table, "tr");
    for (const name of [...names, ""]) add(head, "th", { textContent: name });
    rows.forEach((row, position) => {
      const line = add(table, "tr", { title: row.doubt, className: row.doubt ? "doubted" : "" });
      for (const name of names) add(line, "td", { textContent: row.values[name] ?? "" });
      finish(line, row, position);
    });
    return frame;
  }
}
