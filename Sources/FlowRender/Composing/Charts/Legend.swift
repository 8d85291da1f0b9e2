import FlowLayout
import FlowModel

/// Swatches with their names, in lines that wrap.
struct Legend {
    enum Swatch {
        case box(Ink, border: ChartLine? = nil)
        case line(Ink)
        case diamond(Ink)
    }

    private static let swatchWidth: Double = 14
    private static let gapToName: Double = 6
    private static let gapToNext: Double = 18
    private static let gapToLine: Double = 4

    private var entries: [(id: String, swatch: Swatch, name: ChartText, corner: XYPosition)] = []
    private(set) var height: Double = 0

    init(_ items: [(item: ChartItem, swatch: Swatch)], width: Double, canvas: ChartCanvas) {
        var corner = XYPosition.zero
        let indent = Self.swatchWidth + Self.gapToName
        for (item, swatch) in items {
            let name = canvas.text(item.label, .small, within: width - indent, alignment: .left)
            if corner.x > 0, corner.x + indent + name.width > width { corner = point(0, height + Self.gapToLine) }
            entries.append((item.id, swatch, name, corner))
            height = max(height, corner.y + name.height)
            corner.x += indent + name.width + Self.gapToNext
        }
    }

    func draw(at origin: XYPosition, on canvas: inout ChartCanvas) {
        for (id, swatch, name, corner) in entries {
            let middle = origin + corner + point(Self.swatchWidth / 2, name.height / 2)
            let box = FlowRect(origin: middle, size: .zero).expanded(by: Self.swatchWidth / 2 - 1)
            switch swatch {
            case .box(let ink, let border): canvas.fill(box, radius: 2, as: "swatch", id: id, with: ink, border: border)
            case .line(let ink):
                let line = FlowRect(center: middle, size: FlowSize(width: Self.swatchWidth, height: 4))
                canvas.fill(line, radius: 2, as: "swatch", id: id, with: ink)
            case .diamond(let ink): canvas.fill(FlowShape.diamond.outline(in: box), as: "swatch", id: id, with: ink)
            }
            canvas.write(
                name, as: "legend", id: id, at: middle + point(Self.swatchWidth / 2 + Self.gapToName, 0), anchor: .left)
        }
    }
}
