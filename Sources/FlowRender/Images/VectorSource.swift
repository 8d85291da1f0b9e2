import FlowModel

/// Finds icons and reads SVG. Both need an XML parser, which this module does not link, so the pipeline brings them.
package final class VectorSource: Hashable, Sendable {
    let icon: @Sendable (_ name: String) throws -> VectorImage
    let image: @Sendable (_ svg: [UInt8]) throws -> VectorImage

    package init(
        icon: @escaping @Sendable (String) throws -> VectorImage,
        image: @escaping @Sendable ([UInt8]) throws -> VectorImage
    ) {
        self.icon = icon
        self.image = image
    }

    package static func == (a: VectorSource, b: VectorSource) -> Bool { a === b }

    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
