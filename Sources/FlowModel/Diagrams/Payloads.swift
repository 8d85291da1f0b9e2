/// What a file holds for its nodes and edges beside their places and their wiring, whether or not it is drawn.
package struct Payloads: Sendable {
    /// Under nil is what holds for the graph as a whole.
    package var values: [Diagnostic.Subject?: JSONValue] = [:]

    package init() {}
}
