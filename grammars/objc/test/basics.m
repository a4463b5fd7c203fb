#import <Foundation/Foundation.h>
#define LIMIT 10
#define TWICE(n) ((n) * 2)

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, CartState) {
  CartStateOpen NS_SWIFT_NAME(open),
};
typedef void (^Done)(BOOL finished);
struct Size { int width; };
union Cell { int n; };
FOUNDATION_EXPORT NSString *const CartKey;
static NSString *const Prefix = @"cart";
void Log(NSString *text);

@protocol Sized <NSObject>
@optional
- (NSUInteger)size;
@end

API_AVAILABLE(ios(13.0), macos(10.15))
@interface Cart : NSObject <Sized>
@property (nonatomic, copy, nullable) NSArray<NSString *> *items;
@property (copy) void (^changed)(void);
+ (instancetype)cartWithName:(NSString *)name size:(int)size NS_SWIFT_NAME(init(name:size:));
@end

@interface Cart (Totals)
@end

NS_ASSUME_NONNULL_END

@implementation Cart
- (void)empty:(Done)done {
  if (self.items) {
    [self.items enumerateObjectsUsingBlock:^(id item) { Log(item); }];
  }
#if TARGET_OS_IPHONE
  else if (done) {
    done(YES);
  }
#endif
}
@end

int main(void) { return 0; }
