/// A sequence diagram as it was written: who takes part, and what happens in what order.
package struct SequenceDiagram: Diagram {
    package struct Participant: Sendable {
        package let name: String
        package let offset: Int
        package var label: FlowContent
        package var shape: FlowShape = .rounded
        /// The index of the step that opened the box round it.
        package var box: Int?
        package var style: NodeStyle?
        package var href: String?
        package var tooltip: String?

        package init(name: String, at offset: Int) {
            self.name = name
            self.offset = offset
            label = FlowContent(name)
        }
    }

    /// Participants go by their indices.
    package struct Message: Sendable {
        package let sender: Int
        package let receiver: Int
        package let label: FlowContent
        package var isReply: Bool = false
        package var startHead: EdgeMarker?
        package var endHead: EdgeMarker?
        /// Whether the receiver starts here.
        package var creates: Bool = false
        /// Those who end here.
        package var destroys: [Int] = []

        package init(from sender: Int, to receiver: Int, label: FlowContent) {
            self.sender = sender
            self.receiver = receiver
            self.label = label
        }
    }

    package enum Step: Sendable {
        /// A box behind the participants that name this step.
        case box(title: FlowContent, color: FlowColor?)
        case message(Message)
        case note(FlowContent, place: SequenceScript.NotePlace, from: Int, to: Int)
        case activate(participant: Int)
        case deactivate(participant: Int)
        /// Starts a frame, such as `loop`. Without a keyword it is a band of colour.
        case open(keyword: String?, title: FlowContent, color: FlowColor?)
        /// Starts the next section of the open frame.
        case divide(title: FlowContent)
        case close
    }

    package var participants: [Participant] = []
    /// Each with the place in the source where it starts.
    package var steps: [(step: Step, offset: Int)] = []
    /// Whether the participants are repeated at the bottom.
    package var hasFeet: Bool = true
    package var picture: PictureInfo = PictureInfo()

    package init() {}

    package var flowDocument: FlowDocument { StyledSequence(self).flowDocument }

    package var offsets: [(subject: Diagnostic.Subject, offset: Int)] { SequenceStyling(self).offsets }
}

extension DiagramKind {
    package static let sequence: DiagramKind = DiagramKind(
        name: "sequence", title: "Sequence", principalBox: .participant, principalLine: .message,
        otherRoles: [.foot, .lifeline, .box, .note, .activation, .frame, .tag, .divider], isOrdered: true)
}

extension PartRole {
    package static let participant: PartRole = PartRole("participant", .principal)
    /// A participant's repetition at the bottom.
    package static let foot: PartRole = PartRole("foot", [.numbered, .dependent])
    package static let lifeline: PartRole = PartRole("lifeline", [.numbered, .dependent, .backdrop])
    package static let box: PartRole = PartRole("box", [.numbered, .backdrop, .band])
    package static let message: PartRole = PartRole("message", [.principal, .numbered])
    package static let note: PartRole = PartRole("note", .numbered)
    package static let activation: PartRole = PartRole("activation", [.numbered, .backdrop])
    package static let frame: PartRole = PartRole("frame", [.numbered, .backdrop, .band])
    /// The title of a frame, or of one of its sections.
    package static let tag: PartRole = PartRole("tag", noun: "frame", .numbered)
    package static let divider: PartRole = PartRole("divider", [.numbered, .backdrop])
}
