import FlowModel
import FlowReading

extension MermaidParser {
    mutating func parseJourney() throws -> Journey {
        var journey = Journey()
        var actorIndices: [String: Int] = [:]
        while try nextStatementAfterTitle() {
            let start = scanner.offset
            if take(keyword: "section") {
                journey.sections.append(try item("section", restOfLine(), at: start))
                continue
            }
            let task = try item("task", read { $0 == ":" }, at: start)
            try expect(":")
            let score = try takeNumber()
            var actors: [Int] = []
            let names = scanner.take(":") ? restOfLine().split(separator: ",").map(\.trimmed) : []
            for name in names where !name.isEmpty {
                if actorIndices[name] == nil {
                    actorIndices[name] = journey.actors.count
                    journey.actors.append(try item("actor", name, at: start))
                }
                actors += actorIndices[name].map { [$0] } ?? []
            }
            journey.tasks.append(
                Journey.Task(task, score: score, section: journey.sections.indices.last, actors: actors))
        }
        warnOfEmptySections(journey.sections, used: journey.tasks.compactMap(\.section))
        journey.basis.colors = themeColors(0...7) { "fillType\($0)" }
        return finish(journey)
    }
}
