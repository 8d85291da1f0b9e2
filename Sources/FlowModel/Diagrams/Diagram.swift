/// What a file says, in the terms of its kind: a graph or a sequence.
///
/// A reader makes one, and the composer of its kind gives its parts their places.
package protocol Diagram: Sendable {
    /// Its heading, its text for screen readers, and how its file asks to be drawn.
    var picture: PictureInfo { get set }

    /// The diagram as a flow document, which is how `layout` and `convert` write it.
    var flowDocument: FlowDocument { get }

    /// Where in the source each of its elements starts.
    var offsets: [(subject: Diagnostic.Subject, offset: Int)] { get }
}
