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
    /// Sideways a gap takes the page's width, and all text shrinks for it.
    static let mostForCrowdSideways: Double = 1.3
    /// For all of these, a tight layer spacing counts as a multiple of itself, up to a usual one.
    static let slopeRoomForSpacing: Double = 1.4
    static let usualSlopeRoom: Double = 50
    /// A gap's height for each pixel that two curves between ports run sideways to cross, and the most that it gives.
    static let heightForCrossing: Double = 0.6
    static let mostForCrossing: Double = 140
    /// The widest margin that a group gets on its right, to match the one that its title takes on the left.
    static let widestMirroredMargin: Double = 90

    // MARK: Labels

    /// The labels of one gap stagger if they are this wide together, and this share of the wider layer beside them.
    static let leastStaggeredWidth: Double = 360
    static let staggeredShare: Double = 1.3
    /// The room between the labels of two level edges that join the same nodes, so that both can be straight.
    static let betweenTwinLabels: Double = 3
    /// The most rows that a long edge's label stands from its middle, and the width that each of them must save.
    static let farthestLabelRow: Int = 3
    static let costOfLabelRow: Double = 50

    // MARK: Square edges

    /// The room between two tracks, in a gap with few, with some and with many.
    static let trackPitches: [(mostTracks: Int, pitch: Double)] = [(4, 12), (24, 8), (.max, 5)]
    /// The room between the outermost track and a row of nodes, for a corner and a head; and beside a thin row.
    static let trackMargin: Double = 18
    static let thinTrackMargin: Double = 11
    /// The least that an edge runs out from a flank before it turns.
    static let flankRun: Double = 18
    /// The room between two edges on one flank.
    static let flankPitch: Double = 12
    /// How much nearer to a side's middle than other ports an edge stays that slides to be straight.
    static let cornerMargin: Double = 7
    /// The least that a label reaches past its line, where it stands off centre so that the line is straight.
    static let labelOverhang: Double = 12
    /// A sideways step of less than this reads as a kink.
    static let leastStep: Double = 16
    /// Nodes move to take out a step of up to this.
    static let longestKink: Double = 24
    /// The same under a decision's tip, where any step is plain to see.
    static let longestKinkAtTip: Double = 48
    /// The most that a fork's branch moves out to mirror the other.
    static let mostEvenedOut: Double = 100
    /// The most room between the ends that turn on one side.
    static let widestPortPitch: Double = 28
    /// Ends move apart for a label that is up to this wide, and by this much more.
    static let widestEndLabel: Double = 40
    static let besideEndLabel: Double = 12
    /// From this many heads on one side, those that look alike meet in one.
    static let crowdOfHeads: Int = 4
    /// How far a decision's branch is pushed outwards so that it can leave by a tip.
    static let longestPushToTip: Double = 110
    /// The same for the edges of a join.
    static let longestPushToFlank: Double = 24

    // MARK: Free edges

    /// The room between two ends along an outline.
    static let tipPitch: Double = 12
    /// What it shrinks to before an edge hooks, among heads and among bare ends.
    static let leastTipPitch: Double = 10
    static let leastTailPitch: Double = 6
    /// Heads that are closer than this, along an outline that may curve, cover each other.
    static let headWidth: Double = 8
    /// The tangent of the flattest angle at which an edge leaves an outline.
    static let leastDeparture: Double = 0.75
    /// Where a crowd leaves no room for that, an edge that is flatter than this bends just before its end, this far off.
    static let leastHookedDeparture: Double = 0.6
    static let hookLength: Double = 12
    /// How far above and below a row an edge bends round it.
    static let cutMargin: Double = 11
    /// How far an edge that bends runs with the flow on either side of its label.
    static let pastLabel: Double = 8
    /// Where something is in its way sooner, it runs this share of the way there.
    static let runBeforeObstacle: Double = 0.8
    /// The most that a straight edge may run sideways, for each pixel with the flow, as it passes its label.
    static let flattestThroughLabel: Double = 1.5
    /// A bend reaches at most this many times as far along its longer leg as along its shorter one.
    static let mostLopsidedBend: Double = 5
    /// The room above a row's low nodes from which edges use it.
    static let leastHeadroom: Double = 8
    /// How far a rounded bend strays from its corner, as a share of the clearance.
    static let bendLeeway: Double = 0.5
    /// How far an arch rises steeply from its nodes before it levels out.
    static let archRise: Double = 14
    /// How much lower an arch runs than one that passes over it.
    static let archPitch: Double = 12
    /// A branch takes a diamond's corner if it runs at least this share of the way there.
    static let cornerBranch: Double = 0.95

    // MARK: Curves between handles

    /// A slope grows until it is this high, plus a share of its width, so that it reads as one sweep.
    static let slopeHeight: Double = 40
    static let slopeHeightPerWidth: Double = 1.2
    /// The share of the usual clearance that a curve keeps when it cuts a corner.
    static let cutClearance: Double = 0.6
}
