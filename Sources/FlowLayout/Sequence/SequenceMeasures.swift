import FlowModel

/// The lengths that decide the look of a sequence diagram.
enum SequenceMeasures {
    /// Between the boxes of neighbouring participants.
    static let headGap: Double = 20
    /// Between a lifeline and a label or a note beside it.
    static let margin: Double = 10
    /// Between one step and the next.
    static let stepGap: Double = 12
    /// Between a message's line and its label above it.
    static let labelLift: Double = 3
    /// The height that a message without a label takes.
    static let bareMessage: Double = 8
    /// The shortest line that still shows its dashes and heads.
    static let shortestMessage: Double = 48
    static let selfLoop: FlowSize = FlowSize(width: 30, height: 18)
    static let barWidth: Double = 10
    static let shortestBar: Double = 12
    /// How far a note reaches past the outer lifelines that it lies over.
    static let noteOverhang: Double = 22
    /// Between a frame and what it holds.
    static let frameInset: Double = 10
    /// How far a frame reaches past a lifeline at least.
    static let frameReach: Double = 14
    /// From the last message of a participant that is destroyed to the cross that ends it.
    static let deathDrop: Double = 20
}
