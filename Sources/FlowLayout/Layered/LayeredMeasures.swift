/// The numbers that decide how a layered drawing looks. Lengths are in pixels.
enum LayeredMeasures {
    // MARK: Ports

    /// The room between two ports on one side, where the side is long enough.
    static let portPitch: Double = 14
    /// The least at which two heads do not touch.
    static let leastPortPitch: Double = 8
    /// The same two for crow's feet and other signs.
    static let signPitch: Double = 22
    static let leastSignPitch: Double = 16
    /// The least at which straight lines between neighbours in a row can be told apart.
    static let leastFlatPitch: Double = 4
    /// How far a lone port slides to make its edge vertical. An edge looks best in the middle of its side.
    static let lonePortSlide: Double = 4
    /// The straight run before a node, on which an arrowhead sits.
    static let stub: Double = 7
    /// The longest such run that a sign gets.
    static let longestSign: Double = 60
    /// How far an edge may reach into the margin after a group's title.
    static let titleSlack: Double = 6

    // MARK: Gaps

    /// The line that shows on each side of a label between two neighbours in a row, with room for a head.
    static let besideLabel: Double = 18
    /// The share of the layer spacing beside a thin row, and between two.
    static let besideThinRow: Double = 0.6
    static let betweenThinRows: Double = 0.25
    /// A gap's height, in layer spacings, for each square root of a pixel that an edge runs sideways.
    static let heightForSlope: Double = 0.05
    /// The same for all of a gap's edges together, so that a hub's fan has room to open, and the most that it gives.
    static let heightForCrowd: Double = 0.025
    static let mostForCrowd: Double = 2

    // MARK: Free edges

    /// The room between two ends along an outline.
    static let tipPitch: Double = 12
    /// What it shrinks to before an edge hooks, among heads and among bare ends.
    static let leastTipPitch: Double = 10
    static let leastTailPitch: Double = 6
    /// Heads that are closer than this, along an outline that may curve, cover each other.
    static let headWidth: Double = 8
    /// The tangent of the flattest angle at which an edge leaves an outline.
    static let leastDeparture: Double = 0.27
    /// How far above and below a row an edge bends round it.
    static let cutMargin: Double = 8
    /// The room above a row's low nodes from which edges use it.
    static let leastHeadroom: Double = 8
    /// How far a rounded bend strays from its corner, as a share of the clearance.
    static let bendLeeway: Double = 0.5
    /// How far an arch rises steeply from its nodes before it levels out.
    static let archRise: Double = 14
    /// How much lower an arch runs than one that passes over it.
    static let archPitch: Double = 12
    /// A branch takes a diamond's corner if it runs at least this share of the way there.
    static let cornerBranch: Double = 0.6

    // MARK: Curves between handles

    /// A slope grows until it is this high, plus a share of its width, so that it reads as one sweep.
    static let slopeHeight: Double = 40
    static let slopeHeightPerWidth: Double = 1.2
    /// The share of the usual clearance that a curve keeps when it cuts a corner.
    static let cutClearance: Double = 0.6
}
