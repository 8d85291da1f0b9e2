import FlowLayout
import FlowModel

/// Chooses the picture's size, and the part of the flow that it shows.
struct Camera {
    /// A small graph in a large picture is enlarged no more than this.
    private static let largestFittedZoom: Double = 4

    private let statedSize: FlowSize?
    private let padding: FlowSize
    /// Nil fits the graph.
    private var viewport: Viewport?
    private(set) var warnings: [Diagnostic] = []

    init(_ options: RenderOptions, saved: Viewport?) {
        statedSize = options.size
        padding = options.margins
        switch options.viewport {
        case .fit: break
        case .fixed(let stated): viewport = stated
        case .document where saved?.isUsable == true: viewport = saved
        case .document:
            let fault =
                saved == nil ? "the document has no saved viewport" : "the saved viewport \(Viewport.requirement)"
            warnings = [Diagnostic(.warning, "\(fault), so the whole graph is shown")]
        }
    }

    /// The part of the flow that is shown, if that does not depend on the graph.
    var fixedView: FlowRect? { statedSize.flatMap { viewport?.flowArea(of: $0) } }

    func frame(_ content: FlowRect?) -> (size: FlowSize, viewport: Viewport) {
        let content = content ?? .zero
        func sizeReaching(_ corner: XYPosition) -> FlowSize {
            FlowSize(
                width: max(1, (corner.x + padding.width).rounded(.up)),
                height: max(1, (corner.y + padding.height).rounded(.up)))
        }
        let farCorner = XYPosition(x: content.maxX, y: content.maxY).roundedToHundredths
        if let viewport { return (statedSize ?? sizeReaching(viewport.picturePoint(of: farCorner)), viewport) }
        if let statedSize {
            let fitted = getViewportForBounds(
                bounds: content, width: statedSize.width, height: statedSize.height, minZoom: 1e-12,
                maxZoom: Self.largestFittedZoom,
                padding: min(padding.width, padding.height, min(statedSize.width, statedSize.height) / 4))
            return (statedSize, fitted)
        }
        // A shift by whole pixels keeps whole coordinates sharp.
        let corner = content.origin.roundedToHundredths
        let shifted = Viewport(
            x: (padding.width - corner.x).rounded(.up), y: (padding.height - corner.y).rounded(.up), zoom: 1)
        return (sizeReaching(shifted.picturePoint(of: farCorner)), shifted)
    }
}

extension Viewport {
    static let requirement: String = "needs a zoom from 0.000001 to 10,000 and a pan within ±1e13"

    var isUsable: Bool { (1e-6...1e4).contains(zoom) && abs(x) <= 1e13 && abs(y) <= 1e13 }

    /// The part of the flow that a picture of some size shows.
    func flowArea(of size: FlowSize) -> FlowRect {
        FlowRect(origin: flowPoint(of: .zero), size: FlowSize(width: size.width / zoom, height: size.height / zoom))
    }
}
