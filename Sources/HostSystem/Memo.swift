import Synchronization

/// Answers that are worked out once, for any thread.
package final class Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    private let known: Mutex<[Key: Value]> = Mutex([:])

    package init() {}

    /// Other threads wait while an answer is worked out.
    package subscript(key: Key, otherwise make: @Sendable () -> Value) -> Value {
        known.withLock { known in
            if let value = known[key] { return value }
            let value = make()
            known[key] = .some(value)
            return value
        }
    }
}
