# An adventure for Final Stand: one evening, for one to six players. Players should stop reading here.
# Copy it and make it your own. `standfast adventure FILE` checks the result.
game: final-stand
adventure: Short Measure
volume: cranked

notes: |
  What happened: Inspector Pei stole the Ounce herself. She has polished it every morning for forty years, and last month she worked out that she has polished some of it away. Every scale that she ever passed is slightly wrong. She pawned it to hide it until she could think, and Factor Ample bought the news from the pawnbroker.

  Three handouts point to her: the report (a key, and a tidy thief), the ticket (who else would correct the weight?) and the pebble book (why). Let the players say it before she does.

  No clue hangs on a fight. A party that loses every one still reaches the Weighing, and the pebble is what counts there.

doom:
  happened: >
    The Standard Ounce, by which every scale in Port Tally is set, has gone from its glass case in the Office of Weights.
    The police have arrested the apprentice, who is eleven and was nearest.
  coming: >
    The rice harvest is weighed on Friday. If there is no Ounce by then, Factor Ample has kindly offered a new one, and
    it is a big one. Every farm in the hills will come up short on its rent, and he holds the mortgages.
  villain: Factor Ample
  tie-ins:
    - name: Little Gram
      text: Little Gram, the apprentice, is my sister’s boy. I got him the job, to keep him out of trouble.
    - name: Granny Sheaf
      text: Granny Sheaf raised me on half an acre of hillside. Her harvest has met the rent by one cupful, thirty years running.
    - name: Inspector Pei
      text: Inspector Pei once fined me for a light dumpling, and then paid the fine herself. I have been honest ever since, out of embarrassment.
    - name: Factor Ample
      text: I carried sacks for Factor Ample for six years. He docked my pay for the rice that stuck to my shirt.
    - name: Auntie Interest
      text: My teacher’s sword has been in Auntie Interest’s pawnshop since the funeral. I visit it on Sundays.
    - name: Mr Thumb
      text: Mr Thumb and I learned to fight in the same yard. He was the one with the conscience, and I should like to know where he put it.

rewards:
  - { kind: damage, amount: 1, text: A Thumb on the Scale }
  - { kind: energy, amount: 3, text: A Year’s Rice from the Hill Farms }

cast:
  - name: Inspector Pei
    notes: >
      The thief. She wants to be found out by somebody competent, which is why she has hired the party. She never tells
      a lie, so listen to what she leaves out. She did not expect them to arrest the boy, and has not slept since.
    entrance: A small grey woman comes in, looks at the nearest picture, and straightens it.
    costume:
      cut: robe
      coat: grey
      trim: gold
      build: slight
      hair: bun
      hairColour: grey
      headgear: official
      face: [spectacles]
      carries: abacus

  - name: Little Gram
    notes: >
      Saw her take it, and will go to the salt works before he says so. She taught him to read. He will talk about
      anything else, at length.
    entrance: A boy looks out between the bars, which he has measured, and could get through if it were allowed.
    costume: { cut: jacket, coat: blue, build: child, hair: spikes, headgear: none }

  - name: Auntie Interest
    notes: >
      Sells anything twice, information included. She has never given up a pledge without its ticket, and it is the one
      thing that she is proud of. Ample’s men took this one by force, and she would rather fight than admit it.
    entrance: Behind the grille an old woman looks you up and down, and names a figure.
    costume:
      cut: gown
      coat: purple
      trim: gold
      build: stooped
      hair: bun
      hairColour: white
      face: [wrinkles]
      wears: [key]
      carries: pipe
    sheet:
      rank: boss
      style: Shadow
      form: Mantis
      energy: 28
      action: 14
      chi: 3
      specials:
        - { name: Compound Interest, kind: punch, cost: 3, damage: 6 }
        - { name: Small Print, kind: punch, cost: 1, damage: 1, movesLost: 1 }
        - Crippling Hold

  - name: Mr Thumb
    notes: >
      Has leaned on Ample’s scales for twenty years, to pay off a debt that Ample does the sums for. It was cleared
      eleven years ago. He is slow to anger and slower at arithmetic.
    entrance: A very large man comes in sideways, with one hand in a velvet mitten.
    costume: { cut: apron, coat: brown, trim: red, build: giant, hair: shaven, face: [moustache] }
    sheet:
      rank: boss
      style: Stone
      form: Panda
      energy: 32
      action: 14
      chi: 3
      specials:
        - { name: The Thumb, kind: punch, cost: 3, damage: 7 }
        - { name: A Little Over, kind: throw, cost: 2, damage: 4, movesLost: 1 }
        - Panda Press

  - name: Factor Ample
    notes: >
      Went hungry once, for most of an afternoon, and has been making sure ever since. He has broken no law that he did
      not first have changed. He knows who took the Ounce, and is saving it for a crowd.
    entrance: A smell of good dinners comes in, and some time later Factor Ample.
    costume:
      cut: robe
      coat: gold
      trim: crimson
      build: stout
      headgear: skullcap
      face: [long moustache]
      wears: [fur, medallion]
      carries: coin
    sheet:
      rank: boss
      style: Iron
      form: Dragon
      energy: 30
      action: 14
      chi: 4
      specials:
        - { name: Foreclosure, kind: throw, cost: 3, damage: 6, movesLost: 1 }
        - { name: Gross Weight, kind: kick, cost: 2, damage: 6 }
        - { name: Handling Charge, kind: punch, cost: 2, damage: 4 }
      reversal:
        name: Net Weight
        text: Factor Ample unbuttons his robe, and ninety pounds of lead shot pour out of the lining. He is a thin man, and horribly quick.
        action: 2

handouts:
  - title: The constable’s report
    text: >
      Attended the Office of Weights at seven. Glass case empty, and locked. No marks on the door. The thief had dusted
      the shelf, folded the velvet in three, and wound the clock. On the floor, one hairpin, grey, and the corner of a
      pawnbroker’s envelope. Arrested the boy.

  - title: Pawn ticket no. 4,417
    text: >
      Received of a veiled lady, one brass paperweight, to be kept dry and NOT POLISHED. Weight, one ounce. (The last two
      words have been ruled through, with a ruler, and somebody has written above them in red ink: “Very nearly.”)

  - title: A page from Ample’s private ledger
    text: >
      Thumb, Mr. Borrowed, 40 dollars. Repaid to date, 912 dollars. Account cleared in the Year of the Goat. Not to be
      told, as it would only unsettle him.

  - title: The pebble book
    text: >
      My first day. Weighed a pebble against the Ounce, for practice, and they balance exactly. Polished the Ounce.
      Tenth year. The pebble is a hair heavier. Polished the Ounce. Twenty-fifth year. The pebble is still gaining. Can it
      be the damp? Polished the Ounce. Fortieth year. It is not the pebble.

opening:
  - scene: >
      Inspector Pei has kept the city’s weights for forty years, and has come to your table in person. “The boy did not
      do it,” she says. “I am in a position to be certain. I want the Ounce back by Friday, and the thief dealt with.”
      She puts down a police report, squarely, and your fee, which is exact.
    speaker: Inspector Pei
    notes: Asked who did it, she says that she would not wish to prejudice the inquiry.
  - handout: The constable’s report
  - scene: >
      At the lock-up, Little Gram says that he saw nothing, that it was too dark to see who it was, and that she
      probably had a good reason. Then he asks to be taken back to his cell.
    speaker: Little Gram

levels:
  - title: Unredeemed
    hook: Only one pawnbroker in Port Tally uses envelopes. Find out who came to Auntie Interest on the night of the theft, and with what.
    environment: The shop is five floors of other people’s bad luck, with a ladder. Everything has a ticket on it, including the cat.
    backdrop: street
    notes: The Ounce has already gone. What there is to win is how soon the party learns where.
    steps:
      - check: The shutters are down at noon, and two dozen nephews are sitting on the step with nothing to do.
        approaches:
          - label: Pawn one of the party, and be carried in as stock
            skills: [persuasion, independence]
            gain: { edge: -1 }
            passed: You raise four dollars and are shelved under Sundries, directly behind the nephews.
            failed: After a long look at your teeth, they decline to make an offer.
          - label: Go in by the loft hoist
            skills: [intrusion, acrobatics]
            needs: student
            gain: { fight: avoid }
            cost: { hurt: 2 }
            passed: You come down through five floors of unredeemed accordions, somehow without a sound.
            failed: You come down through five floors of unredeemed accordions.
          - label: Lift the shutter, nephews and all
            skills: [raw strength]
            gain: { chi: 2 }
            passed: It goes up like a blind. Several nephews go up with it.
            failed: It turns out to open sideways, as a nephew shows you.
      - fight: The nephews take down whatever is nearest, check that it is overdue, and swing it.
        strength: easy
        opponents:
          - The Nephews, gang 20/10
          - Eldest Nephew, 20/10, Lariat
          - More Nephews, gang 18/9
      - scene: >
          “No ticket, no pledge,” says Auntie Interest. There is a gap on the shelf behind her, and a dent in the counter
          the shape of an enormous thumb. She moves a vase over it. “And nobody has ever taken anything from this shop.”
        speaker: Auntie Interest
      - fight: She knocks out her pipe, and comes over the counter at a rate that she describes as competitive.
        kind: major
        strength: fair
        decides: yes
        opponents: [Auntie Interest]
        notes: She gives in at once to anybody who offers to swear that she was never robbed.
      - handout: Pawn ticket no. 4,417
        notes: Win or lose, the shop’s copy has stuck to somebody’s shoe.
      - scene: >
          That night a bailiff finds you at supper. Little Gram goes to the salt works on the morning cart, unless
          somebody stands surety. The magistrate will take your school’s good name, or there is a window at the back of
          the lock-up. Or the boy could bear it until Friday, and you could get some sleep.
        approaches:
          - label: Pledge your good name for him
            cost: { chi: -1 }
            later:
              when: finale
              warning: The boy will want to be useful
              text: Little Gram has crawled under the great scales, and is calling out which way they will tip next.
              edge: -1
            outcome: You sign. It is surprising how much lighter you feel without it, and not pleasantly.
            remark: I was not using mine anyway.
          - label: Take him out through the window
            gain: { chi: 3 }
            later:
              when: finale
              warning: The police will take Ample’s side
              text: The constables have not forgotten their window, and are holding Factor Ample’s coat.
              edge: 1
            outcome: He comes under protest, and leaves a note of where he can be reached.
            remark: That is one real crime, at last. It will be a comfort to the police.
          - label: Let him go to the salt works
            gain: { chi: 1 }
            outcome: You sleep well, apart from the part of the night when the cart goes by.
            remark: He waved. I wish that he had not waved.
    twists:
      won:
        - Auntie Interest admits, from inside a grandfather clock, that Mr Thumb took the pledge by force. It sails tonight on Ample’s rice barge, as far as the deepest part of the harbour.
        - Auntie Interest will say nothing, on principle. She does sell you a tide table, with tonight ringed, and Ample’s barge drawn in the margin dropping something small over the side.
      lost:
        - You wake on a shelf, ticketed. It takes until dusk to find somebody who will redeem you, and he mentions that Ample’s barge is putting out tonight with a cargo of one ounce.

  - title: Dead Weight
    hook: The Ounce is aboard the Reasonable Profit, and at the harbour bar it goes over the side. Get there first.
    environment: Four hundred tons of rice in sacks, a swinging derrick, and fog. The load line has been repainted, rather higher up.
    backdrop: docks
    notes: The ledger is the kind way through this level. Whoever reads it must choose to tell the others.
    steps:
      - check: The barge has cast off, and there are twelve feet of black water between you and it. Now thirteen.
        approaches:
          - label: Swing across on the derrick
            skills: [acrobatics, raw strength]
            gain: { chi: 1 }
            passed: You go in through the skylight of the counting-house, and land in the accounts.
            failed: You swing out, admire the barge, and swing back. The second time somebody pushes.
          - label: Hail it as the Customs
            skills: [persuasion, contacts]
            gain: { edge: -1 }
            passed: They put out a plank, show you to the counting-house, and leave you alone with the usual envelope.
            failed: They know all the Customs by sight, having bought them. You finish the trip on the end of a boathook.
          - label: Work out where it must pass, and drop from the bridge
            skills: [perception, intrusion]
            gain: { chi: 2 }
            cost: { hurt: 2 }
            passed: You come through the roof of the counting-house exactly on time.
            failed: You have allowed for the tide but not for the funnel.
      - handout: A page from Ample’s private ledger
        when: passed
        alone: yes
      - fight: The stevedores put down their sacks. They are paid by the weight of what they throw overboard, and look pleased to see you.
        strength: fair
        opponents:
          - The Night Shift, gang 22/11
          - Tallyman Hook, 20/10, Choke Hold
          - Stevedore, 20/10, Pile-Driver
      - scene: >
          Mr Thumb stands at the stern with the Ounce in his mitten. “I do not like it either,” he says, “but I owe the
          Factor forty dollars.” Behind him the derrick has caught the lamp, and the rice is starting to smoke. It is
          the hill farms’ seed for next year.
        speaker: Mr Thumb
        approaches:
          - label: Put out the fire first
            cost: { hurt: 3 }
            later:
              when: finale
              warning: The hill farms will hear of it
              text: The farmers know who saved their seed. They begin, in a slow and agricultural way, to chant your names.
              chi: 3
            outcome: You beat it out with your coats, and then with your sleeves. Mr Thumb waits, and points out a bit that you have missed.
            remark: I smell like the bottom of the pot.
          - label: Let it burn, and rush him while he is looking at it
            gain: { edge: -1 }
            outcome: He cannot take his eyes off it. He grew up on one of those farms.
            remark: It was only next year.
          - label: Go through his debt with him, slowly
            skills: [persuasion, perception]
            needs: student
            gain: { edge: -1 }
            cost: { hurt: 1 }
            passed: He follows it as far as the Year of the Goat, and drops a tarpaulin on the fire while he thinks. He will still fight, but his thumb is not in it.
            failed: You lose him at the first carry. By the time that a wave puts the fire out, he believes that he owes fifty.
        notes: If a player shows him the ledger, count the third approach as passed, whoever tries it.
      - fight: Mr Thumb takes off the mitten.
        kind: major
        strength: hard
        decides: yes
        opponents: [Mr Thumb]
      - scene: You carry the Ounce through the wet streets to the Office of Weights. The lamp is lit. Inspector Pei does not ask to see it, and pushes a notebook across the desk.
        when: won
        speaker: Inspector Pei
      - scene: You drip through the streets to the Office of Weights, with nothing. The lamp is lit. Inspector Pei hears you out, and pushes a notebook across the desk.
        when: lost
        speaker: Inspector Pei
      - handout: The pebble book
        notes: Stop here, and let them get there.
      - scene: >
          “Every morning, with a soft cloth,” she says. “I have worn away one part in ninety, and Ample knows it. I hid
          it to gain time to think, and they took the boy.” She sets a pebble on the desk. “That is the only true ounce
          in the world. The Governor will want to know why. I can tell him, and void every fine that I ever levied. Or
          you can swear that Ample stole the Ounce and filed it down. You are the investigators. I shall do as you find.”
        speaker: Inspector Pei
        approaches:
          - label: She must tell the whole city
            gain: { chi: 2 }
            later:
              when: finale
              warning: Every cheat she ever fined will be there
              text: Inspector Pei has said her piece. Forty years of short-weight grocers, suddenly innocent, are cheering for Factor Ample.
              edge: 1
            outcome: She nods, takes off her hat of office, and begins from habit to polish the badge. Then she stops.
            remark: I had hoped that being right would feel better.
          - label: Swear that Ample stole it
            later:
              when: finale
              warning: You will have to say it to her face
              text: You swear that Factor Ample is the thief. It is the first thing that he has ever been innocent of, and it puts him right off his stride. Inspector Pei looks at her shoes.
              edge: -1
              chi: -3
            outcome: “That would be very nearly true,” she says. You have seen what she thinks of very nearly.
            remark: He has stolen everything else. It is only rounding.
    twists:
      won:
        - Mr Thumb sits down on the deck, and hands over the Ounce. It is smaller than you expected, and very, very shiny.
        - The Ounce rolls the length of the deck, and stops against your foot. Mr Thumb says that he will tell the Factor that it sank, as soon as he can stand.
      lost:
        - The Ounce goes over the side with a very small plop. You follow it, with larger ones.

  - title: The Harvest Weighing
    hook: It is Friday. Whatever lies in the pan when the noon bell stops is the Ounce for ever. See that it is the pebble.
    environment: The great scales stand in the Governor’s courtyard, with pans as wide as threshing floors. The hill farmers have been queuing since Tuesday.
    backdrop: palace
    notes: The last fight is on the scales themselves. Whoever is hit hard goes down, and somebody else goes up.
    steps:
      - check: At the gate, Ample’s clerks are searching everybody for unlicensed weights.
        approaches:
          - label: Walk in with the pebble in your shoe
            skills: [independence, intrusion]
            gain: { edge: -1 }
            cost: { hurt: 1 }
            passed: It is a long courtyard, and you do not limp once.
            failed: You limp by exactly one ounce, and these men are professionals.
          - label: Have every farmer in the queue pick up a pebble
            skills: [contacts, persuasion]
            needs: student
            gain: { fight: avoid }
            passed: Three thousand people each declare one pebble. The clerks run out of forms, and go home.
            failed: The farmers want to know who is paying for the pebbles.
          - label: Declare it, and dare them to take it
            skills: [raw strength, independence]
            gain: { chi: 3 }
            cost: { edge: 1 }
            passed: You hold it up where the whole queue can see. The clerks send for the larger clerks.
            failed: You hold it up, and it looks very like a pebble. Somebody laughs.
      - fight: The Audit Department forms a column, and then a second column, which agrees with the first.
        strength: fair
        opponents:
          - Chief Clerk Carry-One, 20/11, Spearing Beak
          - The Audit Department, gang 22/11
          - Junior Clerk, 18/10, Hissing Jab
      - scene: You are thrown into the courtyard as rejected goods. It is where you were going, and nobody has looked in your other shoe.
        when: lost
      - scene: >
          Factor Ample is already standing in the pan, beside an ounce the size of a turnip. “A generous measure,” he
          tells the farmers. “Who could object to more?” Overhead, the bell-ringer spits on his hands.
        speaker: Factor Ample
      - fight: You jump into the other pan. It does not move. The bell begins to strike.
        kind: major
        strength: hard
        decides: yes
        opponents: [Factor Ample]
      - scene: >
          The harvest is weighed against a pebble, and comes out the size that it looked. Factor Ample is weighed too,
          by popular demand, and is found wanting.
        when: won
      - scene: >
          The hill farms go to Factor Ample by teatime. But he buys by the new ounce and must now sell by it, and in
          the market the housewives have noticed. They are coming up the hill with very large baskets.
        when: lost
      - scene: In spring the hill farms borrow their seed. There is only one lender.
        when: Let it burn, and rush him while he is looking at it
      - scene: Little Gram comes back from the salt works a good deal quieter. He is perfectly polite to you.
        when: Let him go to the salt works
      - scene: >
          Inspector Pei serves thirty days, and corrects the prison scales. The boy is cleared, and given her job. He keeps
          the pebble in a drawer, and has been told what will happen if he ever washes it.
        when: She must tell the whole city
        speaker: Little Gram
      - scene: >
          The boy is cleared, and Inspector Pei is given a medal. She has weighed it, and keeps it face down. Every
          year you get a card from her, which says “Very nearly.”
        when: Swear that Ample stole it
        speaker: Inspector Pei
    twists:
      won:
        - On the eleventh stroke Factor Ample leaves the pan, upward, with his ounce. On the twelfth there is nothing in it but a pebble.
        - The beam tips, and Factor Ample slides into the harvest up to his hat. The bell stops. The Governor, who has been asleep, declares the pebble legal.
      lost:
        - The bell stops with you under the pan and the turnip in it. It is the Ounce now, and everybody in Port Tally has lost a good deal of weight.
