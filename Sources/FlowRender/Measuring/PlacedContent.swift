import FlowLayout
import FlowMarks
import FlowModel

/// A table or a cell that shows a fill or a border.
struct Panel: Sendable {
    var frame: FlowRect
    /// Once it is resolved, its fill and its border's colour are those to paint.
    var box: FlowTable.Box
    var isHeader: Bool = false
    /// The panel that it lies on, which comes before it.
    var parent: Int?
}

/// Content at its place, taken apart into what painters paint and what edges aim at.
struct PlacedContent: Sendable {
    var texts: [TextMark] = []
    var panels: [Panel] = []
    var images: [ImageMark] = []
    var hotspots: [Hotspot] = []
    var ports: [NodePort] = []
    /// The factor by which a table grew or shrank to suit its node.
    var scale: Double = 1
    /// Whether it runs over its node's outline.
    var overflows: Bool = false

    /// Text, placed with just its own size.
    init(_ block: TextBlock, in frame: FlowRect) { add(block, in: frame, panel: nil) }

    /// A table fills the frame, and anything else has its size.
    init(_ box: ContentBox, in frame: FlowRect) {
        add(box, in: frame, panel: nil)
        if case .table(let table) = box.kind { scale = table.scale }
    }

    /// The box round the text, or else round the rest. Nil if nothing is drawn.
    var bounds: FlowRect? {
        texts.count == 1
            ? texts[0].frame
            : FlowRect(enclosing: texts.map(\.frame)) ?? FlowRect(enclosing: panels.map(\.frame) + images.map(\.frame))
    }

    func offset(by shift: XYPosition) -> PlacedContent {
        var moved = self
        for index in texts.indices { moved.texts[index].frame = texts[index].frame.offset(by: shift) }
        for index in panels.indices { moved.panels[index].frame = panels[index].frame.offset(by: shift) }
        for index in images.indices { moved.images[index].frame = images[index].frame.offset(by: shift) }
        for index in hotspots.indices { moved.hotspots[index].frame = hotspots[index].frame.offset(by: shift) }
        return moved
    }

    private mutating func add(_ box: ContentBox, in frame: FlowRect, panel: Int?) {
        switch box.kind {
        case .text(let block): add(block, in: frame, panel: panel)
        case .image(let image?): images.append(ImageMark(image: image, frame: frame))
        case .image(nil):
            var empty = FlowTable.Box()
            empty.border = 1
            empty.borderDash = [3, 3]
            panels.append(Panel(frame: frame, box: empty, parent: panel))
        case .table(let table):
            let outer = addPanel(table.table.box, in: frame, isHeader: false, on: panel)
            for (entry, cellFrame) in zip(table.entries, table.frames(in: frame)) {
                add(entry, of: table, in: cellFrame, panel: outer)
            }
        }
    }

    private mutating func add(_ block: TextBlock, in frame: FlowRect, panel: Int?) {
        guard !block.lines.isEmpty || block.isShortened else { return }
        let text = TextMark(block: block, frame: frame, panel: panel)
        texts.append(text)
        text.forEachStyledRun { run in
            if let hotspot = Hotspot(frame: run.frame, link: Hyperlink(run.stretch.style.href)) {
                hotspots.append(hotspot)
            }
        }
    }

    private mutating func add(_ entry: TableBox.Entry, of table: TableBox, in frame: FlowRect, panel: Int?) {
        let cell = entry.cell
        let inset = table.inset(of: entry.cell)
        if let name = cell.port { ports.append(NodePort(name: name, frame: frame)) }
        ports += cell.handles.map { NodePort(name: $0.id ?? "", frame: frame, side: $0.position, role: $0.type) }
        var inner = FlowRect(
            x: frame.x + inset.width, y: frame.y + inset.height, width: frame.width - 2 * inset.width,
            height: frame.height - 2 * inset.height)
        if cell.content.table == nil {
            var alignment = cell.alignment
            if case .text(let block) = entry.content.kind { alignment = block.alignment }
            let size = entry.content.size
            inner = FlowRect(
                x: inner.x + (inner.width - size.width) * alignment.share,
                y: inner.y + (inner.height - size.height) * cell.verticalAlignment.share, width: size.width,
                height: size.height)
        }
        add(entry.content, in: inner, panel: addPanel(cell.box, in: frame, isHeader: cell.isHeader, on: panel))
    }

    /// Returns the panel that the inside lies on.
    private mutating func addPanel(_ box: FlowTable.Box, in frame: FlowRect, isHeader: Bool, on parent: Int?) -> Int? {
        let link = Hyperlink(box.href, target: box.target)
        if let hotspot = Hotspot(frame: frame, link: link, tooltip: box.tooltip, id: box.elementID) {
            hotspots.append(hotspot)
        }
        guard box.fill != nil || box.border > 0 || isHeader else { return parent }
        panels.append(Panel(frame: frame, box: box, isHeader: isHeader, parent: parent))
        return panels.count - 1
    }
}

extension FlowTable.CellAlignment {
    /// The share of the spare height that lies above.
    var share: Double {
        switch self {
        case .top: 0
        case .middle: 0.5
        case .bottom: 1
        }
    }
}
