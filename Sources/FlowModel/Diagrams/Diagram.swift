/// What a file says, in the terms of its kind: a graph, a sequence or a chart.
///
/// A reader makes one, and the composer of its kind gives its parts their places.
package protocol Diagram: Sendable {
    /// Its heading, its text for screen readers, and how its file asks to be drawn.
    var picture: PictureInfo { get set }

    /// The diagram as a flow document, which is how `layout` and `convert` write it. A chart refuses.
    var flowDocument: FlowDocument { get throws }

    /// Where in the source each of its elements starts.
    var offsets: [(subject: Diagnostic.Subject, offset: Int)] { get }
}
