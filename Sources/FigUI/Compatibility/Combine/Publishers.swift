/// Publishers that are made of others.
public enum Publishers {
    /// Sends the latest values of two publishers.
    public struct CombineLatest<First: Publisher, Second: Publisher>: Publisher {
        public typealias Failure = First.Failure
        private let both: AnyPublisher<(First.Output, Second.Output), Failure>

        /// Joins them.
        public init(_ first: First, _ second: Second) { both = first.combineLatest(second) }

        public func _observe(_ receive: @escaping ((First.Output, Second.Output)) -> Void) -> AnyCancellable {
            both._observe(receive)
        }
    }

    /// Sends the latest values of three publishers.
    public struct CombineLatest3<First: Publisher, Second: Publisher, Third: Publisher>: Publisher {
        public typealias Failure = First.Failure
        private let all: AnyPublisher<(First.Output, Second.Output, Third.Output), Failure>

        /// Joins them.
        public init(_ first: First, _ second: Second, _ third: Third) {
            all = first.combineLatest(second).combineLatest(third).map { ($0.0, $0.1, $1) }
        }

        public func _observe(_ receive: @escaping ((First.Output, Second.Output, Third.Output)) -> Void)
            -> AnyCancellable
        { all._observe(receive) }
    }
}

/// Sends one value, once it is there.
public final class Future<Output, Failure: Error>: Publisher {
    public typealias Promise = (Result<Output, Failure>) -> Void
    private let result: CurrentValueSubject<Output?, Failure> = CurrentValueSubject(nil)

    /// Starts the work.
    public init(_ attemptToFulfill: (@escaping Promise) -> Void) {
        attemptToFulfill { [result] in if case .success(let value) = $0 { result.send(value) } }
    }

    public func _observe(_ receive: @escaping (Output) -> Void) -> AnyCancellable {
        result._observe { $0.map(receive) }
    }
}

extension Sequence {
    /// Sends the elements.
    public var publisher: AnyPublisher<Element, Never> {
        AnyPublisher { receive in
            for element in self { receive(element) }
            return AnyCancellable {}
        }
    }
}

extension Publisher {
    /// Sends the values of the publisher that each value leads to.
    public func flatMap<Inner: Publisher>(_ transform: @escaping (Output) -> Inner) -> AnyPublisher<
        Inner.Output, Inner.Failure
    > {
        AnyPublisher { receive in
            var inner: [AnyCancellable] = []
            let outer = _observe { inner.append(transform($0)._observe(receive)) }
            return AnyCancellable { for subscription in inner + [outer] { subscription.cancel() } }
        }
    }
}
