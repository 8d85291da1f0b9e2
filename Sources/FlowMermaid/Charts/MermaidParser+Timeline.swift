import FlowModel
import FlowReading

extension MermaidParser {
    mutating func parseTimeline() throws -> Timeline {
        var timeline = Timeline()
        scanner.skipBlanks()
        timeline.runsDown = take(keyword: "TD") || take(keyword: "TB")
        _ = take(keyword: "LR")
        while try nextStatementAfterTitle() {
            let start = scanner.offset
            if take(keyword: "section") {
                timeline.sections.append(try item("section", restOfLine(), at: start))
                continue
            }
            if !seesEvent {
                let period = try item("period", readUpToEvent(), at: start)
                timeline.periods.append(Timeline.Period(period, section: timeline.sections.indices.last))
            }
            guard let last = timeline.periods.indices.last else {
                throw scanner.source.error("this event has no period before it", at: start)
            }
            while seesEvent {
                scanner.offset += 1
                let start = scanner.offset
                guard let words = readUpToEvent().nilIfEmpty else { continue }
                timeline.periods[last].events.append(try item("event", words, at: start))
            }
        }
        warnOfEmptySections(timeline.sections, used: timeline.periods.compactMap(\.section))
        timeline.basis.colors = themeColors(0...11) { "cScale\($0)" }
        timeline.hasOneColor = flag("disableMulticolor") ?? false
        return finish(timeline)
    }

    /// A colon inside a word, as in a time or an address, starts no event.
    private var seesEvent: Bool {
        guard scanner.peek() == ":" else { return false }
        let before = Unicode.Scalar(scanner.source.bytes[scanner.offset - 1])
        return before.isSpace || scanner.peek(1).isSpace || scanner.peek(1) == "\0"
    }

    private mutating func readUpToEvent() -> String {
        let start = scanner.offset
        while !scanner.isAtLineEnd, !scanner.sees("%%"), !seesEvent { scanner.offset += 1 }
        return scanner.text(from: start).trimmed
    }
}
