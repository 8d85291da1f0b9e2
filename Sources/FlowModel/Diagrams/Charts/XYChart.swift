/// Bars and lines over categories, or over a range of numbers.
package struct XYChart: Chart {
    package struct Series: Sendable {
        /// Its label is empty if the file gives it no name.
        package let item: ChartItem
        package let isLine: Bool
        package var points: [(value: Double, label: FlowContent?)] = []

        package init(_ item: ChartItem, isLine: Bool) {
            self.item = item
            self.isLine = isLine
        }
    }

    package struct Axis: Sendable {
        package var title: FlowContent?
        package var range: (first: Double, last: Double)?
        package var showsLabels: Bool = true
    }

    package static let kind: DiagramKind = .xyChart

    package var basis: ChartBasis = ChartBasis()
    /// Whether the categories run down, and the values to the right.
    package var isHorizontal: Bool = false
    package var categories: [ChartItem] = []
    package var categoryAxis: Axis = Axis()
    package var valueAxis: Axis = Axis()
    package var series: [Series] = []
    /// Whether bars show their values. Nil shows them where all have room.
    package var showsValues: Bool?
    package var width: Double?
    package var height: Double?

    package init() {}

    /// The number of places along the axis of categories.
    package var placeCount: Int { series.reduce(categories.count) { max($0, $1.points.count) } }
}
