import FlowModel

/// An element of XML, or a list of GML. Its name has no prefix, since tools disagree on namespaces.
package struct MarkupElement: Sendable {
    package let name: String
    /// Where in the source it starts.
    package let offset: Int
    package var attributes: [(name: String, value: String)] = []
    package var children: [MarkupElement] = []
    /// The text directly inside it.
    package var text: String = ""

    package init(name: String, at offset: Int) {
        self.name = name
        self.offset = offset
    }

    package subscript(attribute: String) -> String? { attributes.first { $0.name == attribute }?.value }

    package func child(_ name: String) -> MarkupElement? { children.first { $0.name == name } }

    package func children(_ name: String) -> [MarkupElement] { children.filter { $0.name == name } }

    package func color(_ attribute: String) -> FlowColor? { self[attribute].flatMap(FlowColor.init(css:)) }

    /// The colour of a line or of text. Black is what tools save when nobody chose, so it is left to the theme.
    package func ink(_ attribute: String) -> FlowColor? { color(attribute).flatMap { $0 == .black ? nil : $0 } }
}

/// Values that an element must have, with errors that say where it is.
extension SourceText {
    package func text(_ attribute: String, of element: MarkupElement) throws -> String {
        guard let value = element[attribute] else {
            throw error("this \(element.name) has no \(attribute.quoted)", at: element.offset)
        }
        return value
    }

    /// Nil if the element or its attribute is missing.
    package func number(_ attribute: String, of element: MarkupElement?) throws -> Double? {
        guard let element, let text = element[attribute] else { return nil }
        guard let value = Double(text.trimmed) else {
            throw error(
                "the \(attribute.quoted) of this \(element.name) must be a number, not \(text.quoted)",
                at: element.offset)
        }
        guard Limits.allows(value) else { throw error(Limits.coordinateMessage, at: element.offset) }
        return value
    }

    package func point(_ x: String = "x", _ y: String = "y", of element: MarkupElement?) throws -> XYPosition? {
        guard let x = try number(x, of: element), let y = try number(y, of: element) else { return nil }
        return XYPosition(x: x, y: y)
    }

    /// Nil unless both sides are above zero.
    package func size(_ width: String = "width", _ height: String = "height", of element: MarkupElement?) throws
        -> FlowSize?
    {
        try point(width, height, of: element).flatMap {
            $0.x > 0 && $0.y > 0 ? FlowSize(width: $0.x, height: $0.y) : nil
        }
    }
}

extension JSONValue {
    /// A number if the text is spelt as JSON spells one, so that `007` stays what it is; or else the text.
    package init(numberOrText text: String) {
        let isNumber = text.utf8.allSatisfy { Unicode.Scalar($0).isDigit || "+-.eE".utf8.contains($0) }
        self = (isNumber && Double(text) != nil ? try? JSONValue(parsing: text) : nil) ?? .string(text)
    }
}
