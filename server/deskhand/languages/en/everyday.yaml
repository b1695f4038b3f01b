# What customers and staff say that tells nothing of where anyone lives. Model-written.
# Keep out whatever a street, house or town may be called: road, park, green, office, north.
#   words     each Han character is one
#   ending    a pattern for the endings with which a word needs no entry of its own
#   asks      a pattern for asking someone for their address
#   leads_up  a pattern for bringing an address up
#   places    characters that show a place's name, in a script with no capitals
asks: '\b(?:what|which|give|tell|need|have|provide|type|send me|send us|share)\b[^.?!]{0,40}\baddress|\baddress\W{0,2}(?:please)?\?|\bwhere (?:\w+ ){1,4}(?:send|sent|ship|deliver|go|live)'
leads_up: '\b(?:address(?:es)?|post ?code|zip|moved|moving|live[sd]?|living|staying|redirect|(?:send|sent|ship|deliver|post|forward|bring|leave)\w* (?:\w+ ){0,3}(?:to|at))\b'
ending: "'s|s|es|d|ed|ing|ly"
words: >-
  I I'm I'd I'll I've OK Confirm Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February
  March April May June July August September October November December Jan Feb Mar Apr Jun Jul Aug Sep Oct
  Nov Dec CNY RMB USD EUR GBP
  a able about above accept accident account actual add address advice afraid after afternoon again agent
  ago agree ahead all allow almost alone along already alright also although always am amount an and angry
  annoy another answer any anybody anymore anyone anything anyway apologies apologise apologize app appear
  applied apply appreciate approval approve are aren't around arrange arrival arrive article as ask assist
  assistant at attach available away awful back bad bag balance bank basket battery be because become been
  before begin behind being believe below bent best better between big bigger bill bit book both bother
  bought box brand break bring broke broken brought business busy but button buy by bye call came can can't
  cancel cancellation cancelled cancelling cannot cant card care carrier cart case cash catch cause certain
  chance change charge chat cheap cheaper check checkout cheers choice choose chose claim clean clear click
  code colleague collect collection color colour come company complain complaint complete confirm
  confirmation confuse contact continue correct cost could couldn't coupon courier cover crack credit
  current customer customs damage date day dead deal dear decide decision decline defect defective delay
  delete deliver delivery dent describe description detail did didn't didnt difference different
  direct disappoint discount dispatch do does doesn't doesnt don't done dont double down drop dropped due
  during each earlier early easy either else email empty enough enter error estimate even evening ever every
  everyone everything exact exchange excuse expect expensive expire explain extra fail fair fake far fast
  faster fault faulty fee feel felt few figure fill final find fine finish first fit five fix follow for
  forget forgot form forward found four free friend from full further gave get getting gift give given glad
  go goes gone good goodbye goods got great guarantee guess guest had hadn't half hand handle hang happen
  happy hard has hasn't have haven't he hear heard held hello help helpful her here hey hi him his hmm hold
  hope hour how however human hurry husband id idea if ignore im immediate important in include incorrect
  info information inside instead instruction into invoice is isn't issue it it'll it's item its ive join
  just keep kept kind knew know label large larger last late later latest leak least leave left less let
  let's like likely limit link list live ll load lock log longer look loose lose lost lot love luck made
  mail make manage manager many match matter maybe me mean meant meanwhile medium member mention message
  method might mind mine minute miss mistake model moment money month more morning most move much must my
  myself name near need neither never new news next nice night no nobody none nope nor normal not note
  nothing notice now number of off offer often oh ok okay old on once one online only open option or order
  original other otherwise our ours out outside over owe own pack package packet page paid pair parcel
  part pass password pay payment pending people per percent perfect perhaps person phone photo pick picture
  piece plan please pls plus pm policy poor possible post postage postcode prefer prepare price print
  probably problem process product progress promise proper provide purchase put quality quantity query
  question quick quite rather re reach read ready real reason receipt receive recent record redirect
  reference refund refuse regard reject remain remember remove repair repeat replace replacement replied
  reply report request require resend reset resolve respond response rest result return review right rip
  ruin run sad safe said sale same save saw say scratch screen second see seem seen select sell seller send
  sent separate serious service set several shall share she ship shipment shipped shipping shop short
  shortly should shouldn't show shown sign similar simple since size slow small smaller smash so sold solve
  some somebody someone something sometimes somewhere soon sooner sorry sort speak special spent staff
  stain standard start status stay still stock stolen stop stopped store stuck stuff submit such suggest
  support suppose sure swap switch system take taken talk tax team tell ten terrible text than thank
  that that's the their them then there there's these they they're they've thing think third this those
  though thought three through thx ticket tight till time to today together told tomorrow tonight too took
  torn total touch track transfer transit tried trouble true try turn twice two type unable under
  understand understood unfortunately unhappy unit unless unopened unpaid until unused up update upset urgent
  us use useless usual valid value verify version very via visit voucher wait want warehouse warranty was
  wasn't we we'd we'll we're we've wear website week weekend welcome well went were weren't what what's
  whatever when where where's whether which while who whole whose why wife will wish with within without
  won't wonder wont word work worn worried worries worry worse worth would wouldn't write written wrong
  wrote yeah year yep yes yesterday yet you you'd you'll you're you've your yours yuan zip
