/// Where a publisher's values are delivered. In a figure they all arrive at once.
public protocol Scheduler {}

extension RunLoop: Scheduler {}
extension DispatchQueue: Scheduler {}

/// A length of time on a scheduler.
public struct _SchedulerInterval: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    public init(floatLiteral seconds: Double) {}
    public init(integerLiteral seconds: Int) {}
    /// Some seconds.
    public static func seconds(_ seconds: Double) -> Self { Self(floatLiteral: seconds) }
    /// Some milliseconds.
    public static func milliseconds(_ count: Int) -> Self { Self(floatLiteral: Double(count) / 1000) }
}

extension Publisher {
    /// Hides the publisher's type.
    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }

    /// Changes each value, and drops those that become nil.
    public func compactMap<Result>(_ transform: @escaping (Output) -> Result?) -> AnyPublisher<Result, Failure> {
        AnyPublisher { receive in _observe { transform($0).map(receive) } }
    }

    /// Changes each value.
    public func map<Result>(_ transform: @escaping (Output) -> Result) -> AnyPublisher<Result, Failure> {
        compactMap { .some(transform($0)) }
    }

    /// Keeps some values.
    public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        compactMap { isIncluded($0) ? $0 : nil }
    }

    /// Drops the first values.
    public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
        AnyPublisher { receive in
            var seen = 0
            return _observe { value in
                seen += 1
                if seen > count { receive(value) }
            }
        }
    }

    /// Drops a value that equals the one before.
    public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable {
        AnyPublisher { receive in
            var last: Output?
            return _observe { value in
                guard value != last else { return }
                last = value
                receive(value)
            }
        }
    }

    /// Pairs the latest values of two publishers.
    public func combineLatest<Other: Publisher>(_ other: Other) -> AnyPublisher<(Output, Other.Output), Failure> {
        AnyPublisher { receive in
            var latest: (first: Output?, second: Other.Output?)
            func send() { if let first = latest.first, let second = latest.second { receive((first, second)) } }
            let both = [
                _observe {
                    latest.first = $0
                    send()
                },
                other._observe {
                    latest.second = $0
                    send()
                },
            ]
            return AnyCancellable { for subscription in both { subscription.cancel() } }
        }
    }

    /// Delivers the values on a scheduler.
    public func receive(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> { AnyPublisher(self) }

    /// Waits for a pause. No wait ends in a figure, so nothing is sent.
    public func debounce(for interval: _SchedulerInterval, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
        .silent
    }

    /// Sends each value later. No wait ends in a figure, so nothing is sent.
    public func delay(for interval: _SchedulerInterval, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
        .silent
    }
}

/// The ends of subscriptions.
public enum Subscribers {
    /// How a publisher ended. None here ever does.
    public enum Completion<Failure: Error> {
        case finished
        case failure(Failure)
    }
}

/// A publisher that sends nothing.
public struct Empty<Output, Failure: Error>: Publisher {
    /// Creates it.
    public init(completeImmediately: Bool = true) {}

    public func _observe(_ receive: @escaping (Output) -> Void) -> AnyCancellable { AnyCancellable {} }
}

// A value that cannot be made is dropped, as publishers here never fail.
extension Publisher {
    /// Sends each value, changed by something that can fail.
    public func tryMap<Result>(_ transform: @escaping (Output) throws -> Result) -> AnyPublisher<Result, any Error> {
        AnyPublisher { receive in _observe { (try? transform($0)).map(receive) } }
    }

    /// Sends what each piece of JSON holds.
    public func decode<Item: Decodable>(type: Item.Type, decoder: JSONDecoder) -> AnyPublisher<Item, any Error>
    where Output == Data {
        tryMap { try decoder.decode(type, from: $0) }
    }

    /// Sends the values, and promises not to fail.
    public func replaceError(with output: Output) -> AnyPublisher<Output, Never> { AnyPublisher(observe: _observe) }
    /// Sends the values of both.
    public func merge(with other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        AnyPublisher { receive in
            let both = [_observe(receive), other._observe(receive)]
            return AnyCancellable { for subscription in both { subscription.cancel() } }
        }
    }

    /// Sends the values. All work is on the main queue.
    public func subscribe(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> { AnyPublisher(self) }

    /// Sends the first value. The rest would have to wait.
    public func throttle(for interval: _SchedulerInterval, scheduler: some Scheduler, latest: Bool) -> AnyPublisher<
        Output, Failure
    > {
        AnyPublisher { receive in
            var waiting: ((Output) -> Void)? = receive
            return _observe { waiting.take()?($0) }
        }
    }

    /// Runs an action with each value.
    public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        _observe(receiveValue)
    }
}

extension NotificationCenter {
    /// Sends the notifications of some name.
    public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> AnyPublisher<Notification, Never> {
        AnyPublisher { receive in
            nonisolated(unsafe) let receive = receive
            let observer = self.addObserver(forName: name, object: object, queue: nil) { receive($0) }
            return AnyCancellable { self.removeObserver(observer) }
        }
    }
}

extension Publisher where Failure == Never {
    /// Subscribes with a closure.
    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable { _observe(receiveValue) }

    /// Writes each value to a property.
    public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
        _observe { object[keyPath: keyPath] = $0 }
    }

    /// Writes each value to a published property, for as long as that lives.
    public func assign(to published: inout Published<Output>.Publisher) {
        published.box.upstream.append(_observe { [weak box = published.box] in box?.set($0) })
    }
}

extension Timer {
    /// A timer's ticks. The clock stands still in a figure, so there are none.
    public struct TimerPublisher: Publisher {
        public typealias Failure = Never

        /// The timer itself, as its connected form names it.
        public var upstream: TimerPublisher { self }

        /// Starts the timer with the first subscriber.
        public func autoconnect() -> TimerPublisher { self }

        /// Starts the timer.
        public func connect() -> any Cancellable { AnyCancellable {} }

        public func _observe(_ receive: @escaping (Date) -> Void) -> AnyCancellable { AnyCancellable {} }
    }

    /// Creates a timer's publisher.
    public static func publish(
        every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode
    ) -> TimerPublisher { TimerPublisher() }
}

extension View {
    /// Runs an action for each value that a publisher sends while the view is there.
    public func onReceive<Source: Publisher>(_ publisher: Source, perform action: @escaping (Source.Output) -> Void)
        -> some View where Source.Failure == Never
    {
        modifier(Receiver { publisher.sink(receiveValue: action) })
    }
}

private struct Receiver: ViewModifier {
    @State private var subscription: AnyCancellable?
    let subscribe: () -> AnyCancellable

    func body(content: Content) -> some View { content.onAppear { subscription = subscribe() } }
}
