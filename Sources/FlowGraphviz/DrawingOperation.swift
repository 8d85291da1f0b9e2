import FlowModel

/// One operation of Graphviz's xdot format.
enum DrawingOperation {
    case points(_ letter: String, [XYPosition])
    case ellipse(isFilled: Bool, center: XYPosition, radii: XYPosition)
    case color(isFill: Bool, String)
    case style(String)
    case font(size: Double, name: String)
    case fontFlags(Double)
    /// The alignment is -1 for left, 0 for centred and 1 for right.
    case text(String, at: XYPosition, alignment: Double, width: Double)
    case image(String, at: XYPosition, size: XYPosition)

    /// The attributes that hold lists of them.
    static let attributeNames: [String] = ["_draw_", "_ldraw_", "_hdraw_", "_tdraw_", "_hldraw_", "_tldraw_"]

    /// As an attribute has it, with a space after it.
    var text: String {
        func line(_ letter: String, _ numbers: [Double], _ text: String? = nil) -> String {
            let counted = text.map { ["\($0.utf8.count) -\($0)"] } ?? []
            return ([letter] + numbers.map(\.roundedToHundredths.shortText) + counted).joined(separator: " ") + " "
        }
        return switch self {
        case .points(let letter, let points): line(letter, [Double(points.count)] + points.flatMap { [$0.x, $0.y] })
        case .ellipse(let isFilled, let center, let radii):
            line(isFilled ? "E" : "e", [center.x, center.y, radii.x, radii.y])
        case .color(let isFill, let color): line(isFill ? "C" : "c", [], color)
        case .style(let style): line("S", [], style)
        case .font(let size, let name): line("F", [size], name)
        case .fontFlags(let flags): line("t", [flags])
        case .text(let text, let place, let alignment, let width):
            line("T", [place.x, place.y, alignment, width], text)
        case .image(let name, let place, let size): line("I", [place.x, place.y, size.x, size.y], name)
        }
    }

    var json: JSONValue {
        func list(_ points: XYPosition...) -> JSONValue {
            .array(points.flatMap { [JSONValue($0.x), JSONValue($0.y)] })
        }
        return switch self {
        case .points(let letter, let points): ["op": .string(letter), "points": .array(points.map { list($0) })]
        case .ellipse(let isFilled, let center, let radii): ["op": isFilled ? "E" : "e", "rect": list(center, radii)]
        case .color(let isFill, let color): ["op": isFill ? "C" : "c", "grad": "none", "color": .string(color)]
        case .style(let style): ["op": "S", "style": .string(style)]
        case .font(let size, let name): ["op": "F", "size": JSONValue(size), "face": .string(name)]
        case .fontFlags(let flags): ["op": "t", "fontchar": JSONValue(flags)]
        case .text(let text, let place, let alignment, let width):
            [
                "op": "T", "pt": list(place), "align": alignment < 0 ? "l" : alignment > 0 ? "r" : "c",
                "width": JSONValue(width), "text": .string(text),
            ]
        case .image(let name, let place, let size): ["op": "I", "pos": list(place, size), "name": .string(name)]
        }
    }

    /// The operations of an attribute. Nil if it is malformed.
    static func list(in attribute: String) -> [DrawingOperation]? {
        var reader = Reader(rest: Array(attribute.utf8)[...])
        var operations: [DrawingOperation] = []
        while let letter = reader.word() {
            guard let operation = reader.operation(letter) else { return nil }
            operations.append(operation)
        }
        return operations
    }

    private struct Reader {
        var rest: ArraySlice<UInt8>

        mutating func word() -> String? {
            rest = rest.drop { $0 <= UInt8(ascii: " ") }
            let word = rest.prefix { $0 > UInt8(ascii: " ") }
            rest = rest.dropFirst(word.count)
            return String(decoding: word, as: UTF8.self).nilIfEmpty
        }

        mutating func operation(_ letter: String) -> DrawingOperation? {
            switch letter {
            case "p", "P", "L", "b", "B":
                guard let count = count() else { return nil }
                let points = (0..<count).compactMap { _ in point() }
                return points.count == count ? .points(letter, points) : nil
            case "e", "E":
                guard let center = point(), let radii = point() else { return nil }
                return .ellipse(isFilled: letter == "E", center: center, radii: radii)
            case "c", "C": return string().map { .color(isFill: letter == "C", $0) }
            case "S": return string().map(DrawingOperation.style)
            case "t": return number().map(DrawingOperation.fontFlags)
            case "F":
                guard let size = number(), let name = string() else { return nil }
                return .font(size: size, name: name)
            case "T":
                guard let place = point(), let alignment = number(), let width = number(), let text = string()
                else { return nil }
                return .text(text, at: place, alignment: alignment, width: width)
            case "I":
                guard let place = point(), let size = point(), let name = string() else { return nil }
                return .image(name, at: place, size: size)
            default: return nil
            }
        }

        private mutating func number() -> Double? { word().flatMap(Double.init).flatMap { $0.isFinite ? $0 : nil } }

        private mutating func count() -> Int? {
            word().flatMap { Int($0) }.flatMap { (0...rest.count).contains($0) ? $0 : nil }
        }

        private mutating func point() -> XYPosition? {
            guard let x = number(), let y = number() else { return nil }
            return XYPosition(x: x, y: y)
        }

        /// Text is its number of bytes, a dash and those bytes.
        private mutating func string() -> String? {
            guard let count = count(), let dash = rest.firstIndex(of: UInt8(ascii: "-")) else { return nil }
            let bytes = rest[(dash + 1)...].prefix(count)
            rest = rest[bytes.endIndex...]
            return String(decoding: bytes, as: UTF8.self)
        }
    }
}
