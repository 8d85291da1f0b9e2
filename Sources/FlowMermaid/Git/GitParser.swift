import FlowModel
import FlowReading

/// Replays the commands of a git graph.
struct GitParser {
    private struct Branch {
        let item: ChartItem
        let order: Double
        var head: Int?
    }

    private var parser: MermaidParser
    private var branches: [Branch] = []
    private var branchIndices: [String: Int] = [:]
    private var commits: [GitGraph.Commit] = []
    private var commitIndices: [String: Int] = [:]
    private var current: Int = 0

    static func read(_ parser: inout MermaidParser) throws -> GitGraph {
        var git = GitParser(parser: parser)
        defer { parser = git.parser }
        return try git.parse()
    }

    private mutating func parse() throws -> GitGraph {
        var graph = GitGraph()
        parser.scanner.skipBlanks()
        graph.direction = ["LR", "TB", "TD", "BT"].first { parser.scanner.take($0) }.flatMap(FlowDirection.init(name:))
        parser.scanner.skipBlanks()
        _ = parser.scanner.take(":")
        var hasStatement = try parser.nextStatementAfterTitle()
        let main = parser.setting("mainBranchName") ?? "main"
        try addBranch(main, order: parser.length("mainBranchOrder") ?? 0, at: 0)
        while hasStatement {
            try parseStatement()
            hasStatement = try parser.nextStatementAfterTitle()
        }
        let lanes = branches.indices.sorted { (branches[$0].order, $0) < (branches[$1].order, $1) }
        var laneOfBranch = lanes
        for (lane, branch) in lanes.enumerated() { laneOfBranch[branch] = lane }
        graph.branches = lanes.map { branches[$0].item }
        graph.commits = commits
        for index in commits.indices { graph.commits[index].branch = laneOfBranch[commits[index].branch] }
        graph.showsBranchNames = parser.flag("showBranches") ?? true
        graph.showsCommitLabels = parser.flag("showCommitLabel") ?? true
        // Labels are always level.
        _ = parser.setting("rotateCommitLabel")
        graph.basis.colors = parser.themeColors(0...7) { "git\($0)" }
        return parser.finish(graph)
    }

    private mutating func parseStatement() throws {
        let start = parser.scanner.offset
        switch parser.scanner.read(while: { $0.isLetter || $0 == "-" }) {
        case "commit": try commit(takeOptions(), at: start)
        case "branch":
            let name = try takeName()
            try addBranch(name, order: try takeOptions().last("order").flatMap { Double($0) }, at: start)
        case "checkout", "switch": current = try branch(named: takeName(), at: start)
        case "merge": try merge(at: start)
        case "cherry-pick": try pick(at: start)
        default:
            parser.scanner.offset = start
            throw parser.scanner.unexpected("\"commit\", \"branch\", \"checkout\", \"merge\" or \"cherry-pick\"")
        }
    }

    /// As in Mermaid, branches without an order come after the main one, and before those with an order.
    private mutating func addBranch(_ name: String, order: Double?, at start: Int) throws {
        guard branchIndices[name] == nil else {
            throw parser.scanner.source.error("the branch \(name.quoted) exists already; use \"checkout\"", at: start)
        }
        let head = branches.isEmpty ? nil : branches[current].head
        current = branches.count
        branchIndices[name] = current
        let order = order.flatMap { $0.isFinite ? $0 : nil } ?? 0.5
        branches.append(Branch(item: try parser.item("branch", name, at: start), order: order, head: head))
    }

    private func branch(named name: String, at start: Int) throws -> Int {
        guard let index = branchIndices[name] else {
            throw parser.scanner.source.error("there is no branch \(name.quoted)", at: start)
        }
        return index
    }

    private mutating func commit(_ options: Options, at start: Int) throws {
        let label = [options.last("id"), options.last("msg")].compactMap(\.self).joined(separator: ": ")
        var commit = GitGraph.Commit(
            try parser.item("commit", label, at: start), branch: current, parent: branches[current].head)
        commit.tags = try options.all("tag").compactMap { try parser.text($0, at: start) }
        if let type = options.last("type") {
            guard let emphasis = GitGraph.Commit.Emphasis(rawValue: type.lowercased()) else {
                throw parser.scanner.source.error("expected the type NORMAL, REVERSE or HIGHLIGHT", at: start)
            }
            commit.emphasis = emphasis
        }
        if let id = options.last("id") { commitIndices[id] = commits.count }
        branches[current].head = commits.count
        commits.append(commit)
    }

    private mutating func merge(at start: Int) throws {
        let name = try takeName()
        let other = try branch(named: name, at: start)
        guard other != current else {
            throw parser.scanner.source.error("the branch \(name.quoted) cannot be merged into itself", at: start)
        }
        guard let head = branches[other].head, head != branches[current].head else {
            throw parser.scanner.source.error("the branch \(name.quoted) has no commit of its own to merge", at: start)
        }
        try commit(takeOptions(), at: start)
        commits[commits.count - 1].merged = head
    }

    private mutating func pick(at start: Int) throws {
        var options = try takeOptions()
        guard let id = options.last("id") else {
            throw parser.scanner.source.error("a cherry-pick needs the id of a commit", at: start)
        }
        guard let picked = commitIndices[id] else {
            throw parser.scanner.source.error("there is no commit \(id.quoted)", at: start)
        }
        options.pairs.removeAll { $0.key == "id" }
        if options.last("tag") == nil { options.pairs.append(("tag", "cherry-pick: " + id)) }
        try commit(options, at: start)
        commits[commits.count - 1].picked = picked
    }

    private mutating func takeName() throws -> String {
        let name = try parser.scanner.takeScalar { $0.isSpace || $0 == ";" }
        guard !name.isEmpty else { throw parser.scanner.unexpected("a branch's name") }
        return name
    }

    private struct Options {
        var pairs: [(key: String, value: String)] = []

        func all(_ key: String) -> [String] { pairs.filter { $0.key == key }.map(\.value) }
        func last(_ key: String) -> String? { all(key).last }
    }

    /// Reads pairs such as `id: "a"`. Text without a key is a message.
    private mutating func takeOptions() throws -> Options {
        var options = Options()
        while true {
            parser.scanner.skipBlanks()
            if parser.scanner.peek() == "\"" {
                options.pairs.append(("msg", try parser.scanner.takeScalar()))
                continue
            }
            guard let key = ["id", "msg", "tag", "type", "order", "parent"].first(where: { parser.scanner.take($0) })
            else { return options }
            try parser.expect(":")
            options.pairs.append((key, try parser.scanner.takeScalar { $0.isSpace || $0 == ";" }))
        }
    }
}
