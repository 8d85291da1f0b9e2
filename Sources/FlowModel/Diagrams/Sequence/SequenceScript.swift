/// How a flow document stores a sequence: which nodes are its participants, and in what order things happen.
///
/// It holds only ids. What each part shows is in its node or edge.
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
            self.id = id
            self.lifeline = lifeline
            self.box = box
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
