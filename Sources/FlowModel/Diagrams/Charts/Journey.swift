/// The steps that people take, and how well each one goes.
package struct Journey: Chart {
    package struct Task: Sendable {
        package let item: ChartItem
        package let score: Double
        /// Indices among the sections and the actors.
        package let section: Int?
        package let actors: [Int]

        package init(_ item: ChartItem, score: Double, section: Int?, actors: [Int]) {
            self.item = item
            self.score = score
            self.section = section
            self.actors = actors
        }
    }

    package static let kind: DiagramKind = .journey

    package var basis: ChartBasis = ChartBasis()
    package var sections: [ChartItem] = []
    package var actors: [ChartItem] = []
    package var tasks: [Task] = []

    package init() {}
}
