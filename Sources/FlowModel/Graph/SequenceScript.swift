/// What makes a document a sequence diagram: which nodes are its participants, and in what order things happen.
///
/// It holds only ids. What each thing shows is in its node or edge, as in any document.
package struct SequenceScript: Hashable, Sendable, Codable {
    package struct Participant: Hashable, Sendable, Codable {
        package let id: String
        /// The edge that runs down from it.
        package let lifeline: String
        /// The node that repeats it at the bottom.
        package var foot: String?
        /// The node that stands behind its column.
        package var box: String?

        package init(id: String, lifeline: String, box: String?) {
            (self.id, self.lifeline, self.box) = (id, lifeline, box)
        }
    }

    package enum NotePlace: String, Hashable, Sendable, Codable {
        case left, right, over
    }

    package enum Step: Hashable, Sendable, Codable {
        /// An edge between participants. One that it creates starts here, and those that it destroys end here.
        case message(edge: String, creates: Bool, destroys: [String])
        case note(node: String, place: NotePlace, from: String, to: String)
        case activate(participant: String, bar: String)
        case deactivate(participant: String)
        /// Starts a frame, whose title is the node `tag`.
        case open(frame: String, tag: String?)
        /// Starts the next section of the open frame, below the edge `line`.
        case divide(line: String, tag: String?)
        case close
    }

    package var participants: [Participant] = []
    package var steps: [Step] = []

    package init() {}
}

/// What a node or an edge of a sequence diagram is. All but participants have it before a colon in their ids, which no
/// participant's name can hold.
package enum SequencePart: String, Sendable {
    case participant, foot, lifeline, box, message, note, activation, frame, tag, divider

    package init(id: String) {
        self = id.firstIndex(of: ":").flatMap { SequencePart(rawValue: String(id[..<$0])) } ?? .participant
    }

    package func id(_ name: some CustomStringConvertible) -> String { "\(rawValue):\(name)" }

    /// Whether other things are drawn on it.
    package var isBackdrop: Bool { self == .box || self == .frame }
}
