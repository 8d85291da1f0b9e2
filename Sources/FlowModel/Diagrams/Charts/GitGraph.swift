/// Commits in the order in which they were made, on their branches.
package struct GitGraph: Chart {
    package struct Commit: Sendable {
        package enum Emphasis: String, Sendable {
            case normal, reverse, highlight
        }

        /// Its label is empty if the file gives it no id and no message.
        package let item: ChartItem
        /// Indices among the branches and the commits.
        package var branch: Int
        package var parent: Int?
        package var merged: Int?
        package var picked: Int?
        package var tags: [FlowContent] = []
        package var emphasis: Emphasis = .normal

        package init(_ item: ChartItem, branch: Int, parent: Int?) {
            self.item = item
            self.branch = branch
            self.parent = parent
        }
    }

    package static let kind: DiagramKind = .gitGraph

    package var basis: ChartBasis = ChartBasis()
    /// In the order of their lanes.
    package var branches: [ChartItem] = []
    package var commits: [Commit] = []
    /// Nil if the file states none.
    package var direction: FlowDirection?
    package var showsBranchNames: Bool = true
    package var showsCommitLabels: Bool = true

    package init() {}
}
