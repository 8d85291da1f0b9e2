import FlowModel

#if canImport(Darwin)
    import Darwin
#elseif canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#endif

/// Control-C, and the other signals that ask the process to end.
package enum Interruptions {
    private static let signalNumbers: [Int32] = [SIGINT, SIGTERM, SIGHUP]
    private static let delay: Locked<Void> = Locked(())

    /// Lets Control-C and its kin end the process only after its temporary files are gone. A program calls this before
    /// it starts any thread.
    package static func tidyUpFirst() {
        var signals = handledSignals
        pthread_sigmask(SIG_BLOCK, &signals, nil)
        #if canImport(Glibc)
            var thread = pthread_t()
        #else
            var thread: pthread_t?
        #endif
        pthread_create(&thread, nil, { _ in Interruptions.awaitOne() }, nil)
    }

    /// Lets an interruption wait until some work is done.
    static func heldBack<Result>(during work: () -> Result) -> Result { delay.withLock { _ in work() } }

    /// Those that the parent has not told this process to ignore.
    private static var handledSignals: sigset_t {
        var signals = sigset_t()
        sigemptyset(&signals)
        for number in signalNumbers {
            let earlier = signal(number, SIG_IGN)
            signal(number, earlier)
            if earlier == nil { sigaddset(&signals, number) }
        }
        return signals
    }

    private static func awaitOne() -> UnsafeMutableRawPointer? {
        var signals = sigset_t()
        var number = Int32(0)
        // This thread has the mask that its maker had just set.
        var blocked = sigset_t()
        pthread_sigmask(SIG_BLOCK, nil, &blocked)
        sigemptyset(&signals)
        for number in signalNumbers where sigismember(&blocked, number) == 1 { sigaddset(&signals, number) }
        guard sigwait(&signals, &number) == 0 else { return nil }
        heldBack {
            Replacement.abandon {
                pthread_sigmask(SIG_UNBLOCK, &signals, nil)
                raise(number)
            }
        }
        return nil
    }
}
