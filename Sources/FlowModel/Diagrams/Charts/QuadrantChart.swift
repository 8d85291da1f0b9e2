/// Named points on a square of four fields.
package struct QuadrantChart: Chart {
    package struct Point: Sendable {
        package var item: ChartItem
        /// From 0 to 1, with y running up.
        package let place: XYPosition
        package var style: PointStyle = PointStyle()

        package init(_ item: ChartItem, at place: XYPosition) {
            self.item = item
            self.place = place
        }
    }

    package struct PointStyle: Sendable {
        package var radius: Double?
        package var fill: FlowColor?
        package var border: FlowColor?
        package var borderWidth: Double?

        package init() {}

        package func overridden(by other: PointStyle) -> PointStyle {
            var style = self
            style.radius = other.radius ?? radius
            style.fill = other.fill ?? fill
            style.border = other.border ?? border
            style.borderWidth = other.borderWidth ?? borderWidth
            return style
        }
    }

    package static let kind: DiagramKind = .quadrant

    /// Its colours are those of the quadrants.
    package var basis: ChartBasis = ChartBasis()
    /// The names of the low and the high end of each axis.
    package var xAxis: (low: FlowContent?, high: FlowContent?) = (nil, nil)
    package var yAxis: (low: FlowContent?, high: FlowContent?) = (nil, nil)
    /// Anticlockwise from the top right.
    package var titles: [FlowContent?] = [nil, nil, nil, nil]
    package var points: [Point] = []
    package var width: Double?
    package var height: Double?

    package init() {}
}
