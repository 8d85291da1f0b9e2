/// Periods in their order, each with its events.
package struct Timeline: Chart {
    package struct Period: Sendable {
        package let item: ChartItem
        /// Its index among the sections.
        package let section: Int?
        package var events: [ChartItem] = []

        package init(_ item: ChartItem, section: Int?) {
            self.item = item
            self.section = section
        }
    }

    package static let kind: DiagramKind = .timeline

    package var basis: ChartBasis = ChartBasis()
    package var sections: [ChartItem] = []
    package var periods: [Period] = []
    package var runsDown: Bool = false
    /// Whether periods without a section all have the first colour.
    package var hasOneColor: Bool = false

    package init() {}
}
