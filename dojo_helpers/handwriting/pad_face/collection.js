// A collection's saved drawings, in a row for each label. Choosing one calls `open` with it.
class Collection {
  drawings = [];
  node = box("collection");

  constructor({ collection, labels, side }, open) {
    Object.assign(this, { name: collection, labels, side, open });
  }

  withLabel(label) {
    return this.drawings.filter((drawing) => drawing.label === label);
  }

  // The label with the fewest drawings. So the labels take turns, and no two cats come in a row.
  rarest() {
    const counts = this.labels.map((label) => this.withLabel(label).length);
    const count = Math.min(...counts);
    return { label: this.labels[counts.indexOf(count)], count };
  }

  thumbnail(drawing, number) {
    const canvas = make("canvas", { width: 96, height: 96 });
    paintStrokes(canvas, drawing.strokes, this.side, 12);
    const ariaLabel = `Open ${drawing.label}, drawing ${number + 1}`;
    return button(canvas, () => this.open(drawing), { className: "thumbnail", ariaLabel });
  }

  show(drawings) {
    this.drawings = drawings;
    const labels = new Set([...this.labels, ...drawings.map((drawing) => drawing.label)]);
    const rows = [...labels].flatMap((label) => {
      const thumbnails = this.withLabel(label).map((drawing, n) => this.thumbnail(drawing, n));
      const name = box("name", `${label} (${thumbnails.length})`);
      return thumbnails.length ? [box("row", name, ...thumbnails)] : [];
    });
    const title = `Your collection "${this.name}". Choose a drawing to relabel or remove it.`;
    this.node.replaceChildren(rows.length ? title : "", ...rows);
  }
}
