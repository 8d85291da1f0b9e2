/// What becomes of a page that has a faulty diagram.
package enum ErrorHandling: String, CaseIterable, Sendable {
    /// The page is not written.
    case fail
    /// The diagram stays as code, and its error becomes a warning.
    case keep
    /// As with ``keep``, and the error stands in the diagram's place, for an author who is looking at the page.
    case show
}
