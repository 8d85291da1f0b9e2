extension Ordering {
    /// How to choose among places that cost the same.
    enum Ties {
        /// At random, which lets the order drift across plateaus.
        case random
        /// Siblings as the input lists them, and otherwise the place nearest the present one.
        case listed
    }

    /// The budgets never allow sifting among so many blocks that a slot would not fit.
    private static let slotBits: Int = 20

    /// Moves a block, or the group that it opens, to the best place among its siblings; returns the change in cost.
    ///
    /// With `noise`, each place's cost is blurred by up to that much, so that the block may also move uphill.
    /// It is inlined so that each caller's loop holds only its own kind of `ties`.
    @inline(__always)
    func sift(_ index: Int, ties: Ties, noise: Int = 0, random: inout SeededGenerator) -> Int {
        let block = graph.blocks[index]
        let blocks = graph.blocks
        let order = order
        let steps = steps
        let neighbors = neighbors
        let first = Int(places[index])
        let last = place(of: block.partner)
        let isNested = Int(block.parent) < graph.count
        let siblings =
            isNested
            ? place(of: block.parent) + 1..<place(of: blocks[Int(block.parent)].partner) : 0..<graph.count
        guard siblings.count > last - first + 1 else { return 0 }
        let tried = block.opensGroup ? siblings : surroundings(of: index).clamped(to: siblings)
        let start = tried.lowerBound
        let end = tried.upperBound
        if block.opensGroup {
            chargeGroup(first...last, within: siblings)
        } else {
            charge(index, favorsListing: ties == .listed)
        }

        // The balance of neighbours to the left and right says what passing a block that spans their gap costs.
        var upper = graph.above[index].reduce(0) { $0 + (place(of: $1.upper) < start ? 1 : -1) }
        var lower = graph.below[index].reduce(0) { $0 + (place(of: $1.lower) < start ? 1 : -1) }
        // This is the hottest loop of the layout, and has no branch to mispredict: a slot's cost, its tiebreak and the
        // slot itself are packed into one number, of which the lowest is kept. `steps` turns into each slot's cost.
        var cost = 0
        var dice = random.next()
        let (spread, pullToStay) = ties == .random ? (1 + noise, 0) : (0, 1)
        func score(of slot: Int) -> Int {
            dice = dice &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            let tiebreak = Int(truncatingIfNeeded: dice >> 56) &* spread &+ min(255, abs(slot &- first)) &* pullToStay
            return (cost << 8 &+ tiebreak) << Self.slotBits | slot
        }
        var best = start == siblings.lowerBound ? score(of: start) : .max
        var present = 0
        let top = Int(block.top)
        let bottom = Int(block.bottom)
        let parent = block.parent
        for pass in 0..<2 {
            present = cost
            for place in pass == 0 ? start..<first : last + 1..<end {
                let other = blocks[Int(order[place])]
                let otherTop = Int(other.top)
                let otherBottom = Int(other.bottom)
                let spansAbove = ((otherTop &- top) & (top &- 1 &- otherBottom)) >> 63
                let spansBelow = ((otherTop &- bottom &- 1) & (bottom &- otherBottom)) >> 63
                cost &+= steps[place] &+ Int(other.weight) &* ((spansAbove & upper) &+ (spansBelow & lower))
                steps[place] = cost
                upper &+= 2 &* Int(neighbors[place].x)
                lower &+= 2 &* Int(neighbors[place].y)
                let candidate = score(of: place &+ 1)
                best = min(best, other.slotParent == parent ? candidate : .max)
            }
        }
        let slot = best & (1 << Self.slotBits - 1)
        let change = (slot == start ? 0 : steps[slot - 1]) - present
        steps.update(repeating: 0, count: graph.count)
        for link in graph.above[index] { neighbors[self.place(of: link.upper)] = .zero }
        for link in graph.below[index] { neighbors[self.place(of: link.lower)] = .zero }
        move(first...last, to: slot)
        return change
    }

    /// The places from a block's leftmost neighbour to its rightmost, and some more. Further out it is seldom better off.
    private func surroundings(of index: Int) -> Range<Int> {
        var low = Int(places[index])
        var high = Int(places[index])
        for link in graph.above[index] {
            low = min(low, place(of: link.upper))
            high = max(high, place(of: link.upper))
        }
        for link in graph.below[index] {
            low = min(low, place(of: link.lower))
            high = max(high, place(of: link.lower))
        }
        let margin = max(128, graph.count / 20)
        return low - margin..<high + margin
    }

    /// Moves a run of places to before what is now at `slot`.
    private func move(_ run: ClosedRange<Int>, to slot: Int) {
        guard slot < run.lowerBound || slot > run.upperBound + 1 else { return }
        for offset in 0..<run.count { scratch[offset] = Int(order[run.lowerBound + offset]) }
        let target = slot < run.lowerBound ? slot : slot - run.count
        if slot < run.lowerBound {
            (order + slot + run.count).update(from: order + slot, count: run.lowerBound - slot)
        } else {
            (order + run.lowerBound).update(from: order + run.upperBound + 1, count: target - run.lowerBound)
        }
        for offset in 0..<run.count { order[target + offset] = Int32(scratch[offset]) }
        renumber(min(slot, run.lowerBound)..<max(slot, run.upperBound + 1))
    }

    /// Notes in `steps` where a block's body and its links begin or cease to cross other links.
    private func charge(_ index: Int, favorsListing: Bool) {
        let block = graph.blocks[index]
        for link in graph.gaps[Int(block.top), upTo: Int(block.bottom)] {
            chargeBody(BlockGraph.crossingCost, across: link)
        }
        let above = graph.above[index]
        let below = graph.below[index]
        if !above.isEmpty {
            for (offset, link) in above.enumerated() {
                scratch[offset] = upperRank(link)
                neighbors[place(of: link.upper)].x += 1
            }
            chargeLinks(
                count: above.count, gap: Int(block.top) - 1, block: index, favorsListing: favorsListing, far: upperRank,
                near: \.lower)
        }
        if !below.isEmpty {
            for (offset, link) in below.enumerated() {
                scratch[offset] = lowerRank(link)
                neighbors[place(of: link.lower)].y += 1
            }
            chargeLinks(
                count: below.count, gap: Int(block.bottom), block: index, favorsListing: favorsListing, far: lowerRank,
                near: \.upper)
        }
    }

    /// `scratch` holds the ranks of the far ends of the block's own links in this gap.
    @inline(__always)
    private func chargeLinks(
        count: Int, gap: Int, block: Int, favorsListing: Bool, far: (BlockGraph.Link) -> Int,
        near: (BlockGraph.Link) -> Int32
    ) {
        var own = UnsafeMutableBufferPointer(start: scratch, count: count)
        if count > Self.fewLinks { own.sort() }
        for link in graph.gaps[gap] {
            let rank = far(link)
            var left = 0
            var right = 0
            if count > Self.fewLinks {
                left = own.partitionPoint { $0 >= rank }
                right = count - own.partitionPoint { $0 > rank }
            } else {
                for mine in own {
                    left &+= mine < rank ? 1 : 0
                    right &+= mine > rank ? 1 : 0
                }
            }
            var step = BlockGraph.crossingCost &* (left &- right)
            if favorsListing, left + right < count {
                step += graph.reading.listing[block] < graph.reading.listing[Int(near(link))] ? 1 : -1
            }
            steps[place(of: near(link))] &+= step
        }
    }

    @inline(__always)
    private func chargeBody(_ weight: Int, across link: BlockGraph.Link) {
        let a = place(of: link.upper)
        let b = place(of: link.lower)
        steps[min(a, b)] &+= weight
        steps[max(a, b)] &-= weight
    }

    /// The same for a group, which meets the rest of the graph in every gap that it spans.
    private func chargeGroup(_ inside: ClosedRange<Int>, within siblings: Range<Int>) {
        let border = graph.blocks[Int(order[inside.lowerBound])]
        for gap in max(0, Int(border.top) - 1)...Int(border.bottom) {
            func spanningWeight(at place: Int) -> Int {
                let block = graph.blocks[Int(order[place])]
                return block.top <= gap && block.bottom > gap ? Int(block.weight) : 0
            }
            let links = graph.gaps[gap]
            func select(upperIsInside: Bool, lowerIsInside: Bool) -> UnsafeBufferPointer<BlockGraph.Link> {
                let start = gapLinks + links.count * ((upperIsInside ? 2 : 0) + (lowerIsInside ? 1 : 0))
                var count = 0
                for link in links
                where inside.contains(place(of: link.upper)) == upperIsInside
                    && inside.contains(place(of: link.lower)) == lowerIsInside
                {
                    start[count] = link
                    count += 1
                }
                return UnsafeBufferPointer(start: start, count: count)
            }
            let inner = select(upperIsInside: true, lowerIsInside: true)
            let entering = select(upperIsInside: false, lowerIsInside: true)
            let leaving = select(upperIsInside: true, lowerIsInside: false)
            let outer = select(upperIsInside: false, lowerIsInside: false)
            let body = inside.reduce(inner.count * BlockGraph.crossingCost) { $0 + spanningWeight(at: $1) }
            for link in outer { chargeBody(body, across: link) }

            func chargeCrossing(
                _ links: UnsafeBufferPointer<BlockGraph.Link>, far: (BlockGraph.Link) -> Int,
                near: (BlockGraph.Link) -> Int
            ) {
                for link in links {
                    let outerPlace = far(link) >> 24
                    let innerPlace = near(link) >> 24
                    for other in outer {
                        steps[near(other) >> 24] += BlockGraph.crossingCost * (far(other) - far(link)).signum()
                    }
                    for place in siblings { steps[place] += spanningWeight(at: place) * (place - outerPlace).signum() }
                    // Once the group has passed the link's outer end, the link crosses the other half of its inside.
                    for other in inner {
                        steps[outerPlace] += BlockGraph.crossingCost * (near(link) - near(other)).signum()
                    }
                    for place in inside {
                        steps[outerPlace] += spanningWeight(at: place) * (innerPlace - place).signum()
                    }
                }
            }
            chargeCrossing(entering, far: upperRank, near: lowerRank)
            chargeCrossing(leaving, far: lowerRank, near: upperRank)
            for first in entering {
                for second in leaving {
                    chargeBody(
                        -BlockGraph.crossingCost,
                        across: BlockGraph.Link(upper: first.upper, lower: second.lower, upperKey: 0, lowerKey: 0))
                }
            }
        }
    }
}
