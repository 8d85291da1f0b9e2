/// Shares of a whole.
package struct PieChart: Chart {
    package static let kind: DiagramKind = .pie

    package var basis: ChartBasis = ChartBasis()
    package var slices: [(item: ChartItem, value: Double)] = []
    /// Whether each slice shows its value beside its share.
    package var showsValues: Bool = false
    /// The radius of the hole, as a share of the pie's.
    package var hole: Double = 0

    package init() {}
}
