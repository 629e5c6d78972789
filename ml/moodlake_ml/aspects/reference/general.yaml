# What people write about any business or service. Every description, example and keyword is
# model-written.
subject: subject
reviewer: customer
target: satisfaction
concepts:
  quality:
    description: How good the product, the work or the content is
    examples: [the quality is excellent, they did a poor job, very well done, the content is thorough,
      the result was sloppy, the food was bland]
    keywords: [quality]
  staff:
    description: How friendly, helpful and competent the staff and the customer service are
    examples: [the staff were friendly and helpful, a rude employee, customer service was useless,
      she was professional and knew her subject, nobody cared, the crew were attentive]
    keywords: [customer service, service, employees, team, rude, friendly, polite, professional]
  price:
    description: The price, fees and value for money
    examples: [good value for money, far too expensive, hidden fees, a fair price, a waste of money]
    keywords: [prices, priced, value, expensive, cheap, overpriced, fee, fees, cost]
  speed:
    description: Waiting times, delays, and how fast things are done or delivered
    examples: [we waited for hours, it was done quickly, it arrived on time, a long delay,
      the queue was endless, very slow]
    keywords: [wait, waited, waiting, delay, delayed, late, slow, fast, quick, quickly, on time]
  ease:
    description: How easy it is to book, use or follow
    examples: [easy to use, the process was simple, hard to follow, booking was a hassle,
      the website is confusing]
    keywords: [easy, simple, difficult, confusing, complicated, hassle, convenient]
  reliability:
    description: Whether things work and promises are kept, without mistakes or cancellations
    examples: [it was cancelled at the last minute, they never showed up, they lost my order,
      it keeps breaking down, always dependable, they made the same mistake twice]
    keywords: [reliable, unreliable, cancelled, canceled, mistake, broken, lost]
  communication:
    description: Clear information and explanations, and replies to calls and messages
    examples: [everything was clearly explained, nobody told us anything, they never called back,
      they kept me informed, the information was misleading]
    keywords: [informed, information, explained, explanations, reply, response, misleading]
  comfort:
    description: How clean, comfortable and pleasant the place and its facilities are
    examples: [clean and modern facilities, the seats were uncomfortable, dirty and crowded,
      a pleasant atmosphere, too noisy]
    keywords: [comfortable, uncomfortable, clean, dirty, facilities, atmosphere, crowded]
  billing:
    description: Bills, charges, refunds and compensation
    examples: [I was charged twice, they refused a refund, my money came back at once,
      the bill was wrong, impossible to cancel the subscription]
    keywords: [refund, refunded, charged, bill, billed, invoice, compensation]
  satisfaction:
    description: The customer's overall verdict
    examples: [a great experience, a terrible experience, I loved it, very disappointed,
      I would come back, never again, highly recommended, this was my first time]
worked_examples:
  - review: >-
      The man who came was polite and explained every step. He was two hours late, but on the whole
      I am content.
    scores: {staff: 0.7, communication: 0.7, speed: -0.7, satisfaction: 0.4}
    evidence:
      staff: The man who came was polite
      communication: explained every step
      speed: He was two hours late
      satisfaction: on the whole I am content
  - review: >-
      Wonderful. Booking took a minute, the work was first class, and it cost less than I feared.
    scores: {ease: 0.8, quality: 0.9, price: 0.6, satisfaction: 0.9}
    evidence:
      ease: Booking took a minute
      quality: the work was first class
      price: it cost less than I feared
      satisfaction: Wonderful
  - review: >-
      Stay away. They cancelled on the day, and I am still chasing my refund.
    scores: {reliability: -0.9, billing: -0.8, satisfaction: -0.9}
    evidence:
      reliability: They cancelled on the day
      billing: I am still chasing my refund
      satisfaction: Stay away
